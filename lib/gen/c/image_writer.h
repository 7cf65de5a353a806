// Packing structs into an image: see schema/image.h.
#ifndef ASMFORM_GEN_C_IMAGE_WRITER_H
#define ASMFORM_GEN_C_IMAGE_WRITER_H

#include "gen/c/layout.h"
#include "support/text.h"

// Appends the image of `root`, a struct of `layout`, and of all that it points to.
void image_write(Buffer *out, const Layout *layout, const void *root);

#endif
