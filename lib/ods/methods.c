// Finds the methods that an op declares in C++ of its own.
#include "ods/definitions.h"

#include <ctype.h>

// Returns the text after `word` and any white space, or NULL if `text` does not go on that way.
static const char *skip_word(const char *text, const char *word) {
  if (!text || strncmp(text, word, strlen(word)) != 0)
    return NULL;
  text += strlen(word);
  return text + strspn(text, " \t\r\n");
}

// Whether the name at `name` follows a type, as in a declaration, and not an operator or `return`.
static bool follows_type(const char *code, const char *name) {
  String before = string_between(code, name);
  if (string_ends_with(before, "$cppClass::"))
    return true;
  if (!before.size || !isspace((unsigned char)name[-1]))
    return false;
  before = string_trim(before);
  return before.size && isalnum((unsigned char)before.data[before.size - 1]) &&
         !string_ends_with(before, "return");
}

// declaration ::= type name `(` (`)` `{` `return` result `;`)?
static bool declares(String code, const char *name, String *result) {
  for (const char *use = code.data; (use = strstr(use, name)); use++) {
    const char *rest = skip_word(skip_word(use, name), "(");
    if (!rest || !follows_type(code.data, use))
      continue;
    rest = skip_word(skip_word(skip_word(rest, ")"), "{"), "return");
    if (rest)
      *result = string_trim((String){rest, strcspn(rest, ";")});
    return true;
  }
  return false;
}

static bool lists(const TdValue *names, const char *name) {
  for (size_t i = 0; i < td_count(names); i++)
    if (string_is(td_string(td_item(names, i)), name))
      return true;
  return false;
}

bool ods_op_defines_method(const OdsOp *op, const char *name, String *result) {
  *result = (String){0};
  if (declares(record_string(op->record, "extraClassDefinition"), name, result) ||
      declares(record_string(op->record, "extraClassDeclaration"), name, result))
    return true;
  for (size_t i = 0; i < op->traits.count; i++) {
    const Record *trait = op->traits.items[i].record;
    if (lists(record_field(trait, "alwaysOverriddenMethods"), name) ||
        declares(record_string(trait, "extraConcreteClassDeclaration"), name, result))
      return true;
  }
  return false;
}

bool ods_op_names_values(const OdsOp *op) {
  String result;
  return ods_op_defines_method(op, "getAsmResultNames", &result) ||
         ods_op_defines_method(op, "getAsmBlockArgumentNames", &result);
}

bool ods_op_hides_default_dialect(const OdsOp *op) {
  String result;
  return !op->default_dialect && ods_op_defines_method(op, "getDefaultDialect", &result);
}
