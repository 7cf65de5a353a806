defvar isNew = 1;
include "Post.td"
