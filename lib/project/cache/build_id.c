// The build ID is a note in the ELF image, which the loader has mapped.
#include "project/cache/build_id.h"

#include <link.h>

static const char owner[] = "GNU";

static bool holds_this_code(const struct dl_phdr_info *image) {
  uintptr_t address = (uintptr_t)owner - image->dlpi_addr;
  for (const ElfW(Phdr) *p = image->dlpi_phdr; p < image->dlpi_phdr + image->dlpi_phnum; p++)
    if (p->p_type == PT_LOAD && address - p->p_vaddr < p->p_memsz)
      return true;
  return false;
}

static size_t aligned(size_t size, size_t alignment) {
  return (size + alignment - 1) & ~(alignment - 1);
}

static String find_in_notes(const char *notes, size_t size, size_t alignment) {
  for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= size;) {
    const ElfW(Nhdr) *note = (const void *)(notes + at);
    size_t contents = at + aligned(sizeof *note + note->n_namesz, alignment);
    if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == sizeof owner &&
        memcmp(note + 1, owner, sizeof owner) == 0)
      return (String){notes + contents, note->n_descsz};
    at = contents + aligned(note->n_descsz, alignment);
  }
  return (String){0};
}

static int visit_image(struct dl_phdr_info *image, size_t size, void *result) {
  (void)size;
  if (!holds_this_code(image))
    return 0;
  String *id = result;
  for (const ElfW(Phdr) *p = image->dlpi_phdr; p < image->dlpi_phdr + image->dlpi_phnum; p++)
    if (p->p_type == PT_NOTE && !id->size)
      // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
      *id = find_in_notes((const char *)(image->dlpi_addr + p->p_vaddr), p->p_memsz,
                          p->p_align == 8 ? 8 : 4);
  return 1;
}

String build_id(void) {
  String id = {0};
  dl_iterate_phdr(visit_image, &id);
  return id;
}
