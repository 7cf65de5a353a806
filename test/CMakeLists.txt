# Tells lit.cfg.py about this build.

list(JOIN sanitizers " " sanitizer_flags)
configure_file(build.json.in ${PROJECT_BINARY_DIR}/test/build.json ESCAPE_QUOTES @ONLY)
