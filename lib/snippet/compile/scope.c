// What C++ names mean, given the definitions that are loaded.
#include "snippet/compile/scope.h"

#include "support/mlir_version.h"

#include "snippet/names.h"

static String drop_prefix(String text, const char *prefix) {
  size_t size = string_starts_with(text, prefix) ? strlen(prefix) : 0;
  return (String){text.data + size, text.size - size};
}

String cpp_last_name(String path) {
  size_t start = path.size;
  while (start && path.data[start - 1] != ':')
    start--;
  return (String){path.data + start, path.size - start};
}

String cpp_qualifier(String path) {
  size_t size = path.size - cpp_last_name(path).size;
  return (String){path.data, size < 2 ? 0 : size - 2};
}

String cpp_without_library(String path) {
  return drop_prefix(drop_prefix(drop_prefix(drop_prefix(path, "::"), "mlir::"), "llvm::"),
                     "std::");
}

const CppClass *cpp_class_of_def(const CppClasses *classes, const Record *def) {
  return def ? pointer_map_get(&classes->by_def, def) : NULL;
}

String cpp_namespace_of(const CppClasses *classes, const Record *record) {
  const CppClass *def = cpp_class_of_def(classes, record);
  if (def)
    return cpp_qualifier(def->full_name);
  const Record *dialect = record_def(record, "dialect");
  return drop_prefix(record_string(dialect ? dialect : record, "cppNamespace"), "::");
}

static CppClass *add_class(CppClasses *classes, CppClassKind kind, const Record *record,
                           String space, String name) {
  CppClass *added = NEW(classes->arena, CppClass);
  *added = (CppClass){.kind = kind, .name = name, .full_name = name, .record = record};
  if (space.size)
    added->full_name = string_from(
        string_format(classes->arena, "%.*s::%.*s", STRING_ARGS(space), STRING_ARGS(name)));
  // That of a struct may be nested, as in `StructType::Field`.
  if (name.size) {
    added->homonym = string_map_get(&classes->by_name, cpp_last_name(name));
    string_map_set(classes->arena, &classes->by_name, cpp_last_name(name), added);
  }
  return added;
}

void cpp_classes_add_def(CppClasses *classes, const Record *def, String dialect, String space,
                         bool is_type) {
  CppClass *added = add_class(classes, is_type ? CPP_CLASS_TYPE_DEF : CPP_CLASS_ATTRIBUTE_DEF, def,
                              drop_prefix(space, "::"), record_string(def, "cppClassName"));
  added->dialect = dialect;
  VECTOR_PUSH(classes->arena, &classes->defs, def);
  pointer_map_set(classes->arena, &classes->by_def, def, added);
}

void cpp_classes_init(CppClasses *classes, Arena *arena, const Records *records) {
  static const struct {
    const char *ods_class, *name_field;
    CppClassKind kind;
  } sources[] = {
      {"TypeDef", "cppClassName", CPP_CLASS_TYPE_DEF},
      {"AttrDef", "cppClassName", CPP_CLASS_ATTRIBUTE_DEF},
      {"TypeInterface", "cppInterfaceName", CPP_CLASS_INTERFACE},
      {"AttrInterface", "cppInterfaceName", CPP_CLASS_INTERFACE},
      {"EnumInfo", "className", CPP_CLASS_ENUM},
      {"EnumAttrInfo", "className", CPP_CLASS_ENUM}, // Older versions have no EnumInfo.
      {"EnumAttrInfo", "specializedAttrClassName", CPP_CLASS_ENUM_ATTRIBUTE},
  };
  *classes = (CppClasses){.arena = arena, .records = records};
  for (size_t i = 0; i < COUNT_OF(sources); i++) {
    RecordList found = records_derived_from(records, sources[i].ods_class, arena);
    for (size_t j = 0; j < found.count; j++) {
      const Record *record = found.items[j];
      String dialect = record_string(record_def(record, "dialect"), "name");
      String space = cpp_namespace_of(classes, record);
      CppClassKind kind = sources[i].kind;
      if (string_is(dialect, "builtin"))
        continue;
      if (kind == CPP_CLASS_TYPE_DEF || kind == CPP_CLASS_ATTRIBUTE_DEF)
        cpp_classes_add_def(classes, record, dialect, space, kind == CPP_CLASS_TYPE_DEF);
      else if (kind != CPP_CLASS_ENUM_ATTRIBUTE || record_bit(record, "genSpecializedAttr"))
        add_class(classes, kind, record, space, record_string(record, sources[i].name_field));
    }
  }
}

// The first `_` of an op's def name ends a prefix that its class does not have.
static void add_ops(CppClasses *classes) {
  classes->has_ops = true;
  RecordList ops = records_derived_from(classes->records, "Op", classes->arena);
  for (size_t i = 0; i < ops.count; i++) {
    const char *name = record_name(ops.items[i]).data, *separator = strchr(name, '_');
    add_class(classes, CPP_CLASS_OP, ops.items[i], cpp_namespace_of(classes, ops.items[i]),
              string_from(separator ? separator + 1 : name));
  }
}

// Returns whether `full_name` is `path` inside some namespace, and which.
static bool ends_in_path(String full_name, String path, String *space) {
  if (full_name.size < path.size)
    return false;
  size_t start = full_name.size - path.size;
  if (memcmp(full_name.data + start, path.data, path.size) != 0)
    return false;
  *space = (String){full_name.data, start < 2 ? 0 : start - 2};
  return start == 0 || full_name.data[start - 1] == ':';
}

bool cpp_ends_in(String path, String ending) {
  String space;
  return ending.size && ends_in_path(path, ending, &space);
}

static bool encloses(String outer, String inner) {
  if (!outer.size)
    return true;
  return outer.size <= inner.size && memcmp(outer.data, inner.data, outer.size) == 0 &&
         (outer.size == inner.size || inner.data[outer.size] == ':');
}

const CppClass *cpp_classes_find(CppClasses *classes, String path, String space) {
  path = string_trim(path);
  bool absolute = string_starts_with(path, "::");
  path = drop_prefix(path, "::");
  String name = cpp_last_name(path), holder;
  if (!classes->has_ops && string_ends_with(name, "Op"))
    add_ops(classes);
  // The innermost enclosing namespace wins. Any other can only be reached by a `using`.
  const CppClass *nearest = NULL, *distant = NULL;
  bool ambiguous = false;
  for (const CppClass *c = string_map_get(&classes->by_name, name); c; c = c->homonym) {
    if (!ends_in_path(c->full_name, path, &holder) || (absolute && holder.size))
      continue;
    if (!encloses(holder, space)) {
      ambiguous |= distant && !string_equal(distant->full_name, c->full_name);
      distant = c;
    } else if (!nearest || c->full_name.size > nearest->full_name.size) {
      nearest = c;
    }
  }
  bool hides_builtin = nearest && !string_is(cpp_qualifier(nearest->full_name), "mlir");
  String builtin_name = drop_prefix(hides_builtin ? nearest->full_name : path, "mlir::");
  bool is_in_mlir = !hides_builtin || builtin_name.size < nearest->full_name.size;
  // Many dialects have a class of this name.
  if (string_is(path, "TokenType"))
    is_in_mlir &= !distant && mlir_has(records_mlir_version(classes->records), MLIR_TOKEN_TYPE);
  if (is_in_mlir && snippet_class_exists(builtin_name)) {
    CppClass *builtin = NEW(classes->arena, CppClass);
    builtin->name = builtin->full_name = builtin_name;
    return builtin;
  }
  return nearest ? nearest : ambiguous ? NULL : distant;
}

bool cpp_is_getter(String getter, String name, const char *suffix) {
  if (!name.size || !string_starts_with(getter, "get"))
    return false;
  size_t at = strlen("get");
  for (size_t i = 0; i < name.size; i++) {
    bool starts_word = i == 0;
    if (i && i + 1 < name.size && name.data[i] == '_' && name.data[i + 1] >= 'a') {
      starts_word = true;
      i++;
    }
    char c = name.data[i];
    if (starts_word && c >= 'a' && c <= 'z')
      c = (char)(c - 'a' + 'A');
    if (at == getter.size || getter.data[at] != c)
      return false;
    at++;
  }
  return string_is((String){getter.data + at, getter.size - at}, suffix);
}

bool op_find_member(const Record *op, String name, const char *getter_suffix, OpMember *member) {
  static const struct {
    const char *field;
    af_snippet_kind kind;
  } lists[] = {{"arguments", AF_SNIPPET_OPERAND},
               {"arguments", AF_SNIPPET_PROPERTY},
               {"results", AF_SNIPPET_RESULT},
               {"regions", AF_SNIPPET_REGION}};
  for (size_t i = 0; i < COUNT_OF(lists); i++) {
    const TdValue *dag = record_field(op, lists[i].field);
    for (size_t j = 0, index = 0; j < td_count(dag); j++) {
      const Record *constraint = td_def(td_item(dag, j));
      if (record_is_a(constraint, "OpVariable"))
        constraint = record_def(constraint, "constraint");
      bool is_property = record_is_a(constraint, "Attr") || record_is_a(constraint, "Property");
      if (is_property != (lists[i].kind == AF_SNIPPET_PROPERTY) ||
          record_is_a(constraint, "DerivedAttr"))
        continue;
      *member = (OpMember){lists[i].kind, index++, td_string(td_dag_name(dag, j)), constraint};
      if (getter_suffix ? cpp_is_getter(name, member->name, getter_suffix)
                        : string_equal(name, member->name))
        return true;
    }
  }
  return false;
}
