defvar isNew = 0;
include "Post.td"
