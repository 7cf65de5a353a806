# The hooks that other projects can give to pre-commit. docs/ci.md describes them.

# A change to one .td file can break a format in another, so this checks the whole project.
- id: fmt-verify
  name: fmt-verify
  description: Check that the assembly formats in .td files are valid, and can round-trip.
  language: python
  entry: fmt-verify .
  args: [-Werror]
  files: (\.td|asmform-baseline\.txt)$
  pass_filenames: false

- id: ir-format
  name: ir-format
  description: Lay out .mlir files.
  language: python
  entry: ir-format -i
  files: \.mlir$
  require_serial: true # It has threads of its own.
