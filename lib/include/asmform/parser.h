/// What hooks parse with: the counterpart of MLIR's AsmParser, with its error messages.
///
/// `af_expect...` and `af_parse_...` report what is missing and return false or NULL.
/// `af_consume...` and `af_parse_optional_...` read nothing unless it is there.
/// Strings and lists that come back are scratch memory (see af_parser_allocate()).
#ifndef ASMFORM_PARSER_H
#define ASMFORM_PARSER_H

#include "asmform/attributes.h"

AF_BEGIN_DECLARATIONS

typedef struct af_parser af_parser;

/// A place in the text being parsed.
typedef const char *af_position;

/// The outcome of parsing something optional.
typedef enum af_match { AF_ABSENT, AF_PRESENT, AF_FAILED } af_match;

typedef enum af_token {
  AF_TOKEN_END,
  AF_TOKEN_ERROR,   ///< Text that is no token. It has been reported.
  AF_TOKEN_KEYWORD, ///< Any bare identifier, `i32` included.
  AF_TOKEN_AT_NAME,
  AF_TOKEN_HASH_NAME,
  AF_TOKEN_PERCENT_NAME,
  AF_TOKEN_CARET_NAME,
  AF_TOKEN_EXCLAMATION_NAME,
  AF_TOKEN_INTEGER,
  AF_TOKEN_FLOAT,
  AF_TOKEN_STRING,
  AF_TOKEN_ARROW,
  AF_TOKEN_COLON,
  AF_TOKEN_COMMA,
  AF_TOKEN_ELLIPSIS,
  AF_TOKEN_EQUAL,
  AF_TOKEN_LESS,
  AF_TOKEN_GREATER,
  AF_TOKEN_LEFT_BRACE,
  AF_TOKEN_RIGHT_BRACE,
  AF_TOKEN_LEFT_PAREN,
  AF_TOKEN_RIGHT_PAREN,
  AF_TOKEN_LEFT_SQUARE,
  AF_TOKEN_RIGHT_SQUARE,
  AF_TOKEN_MINUS,
  AF_TOKEN_PLUS,
  AF_TOKEN_QUESTION,
  AF_TOKEN_SLASH,
  AF_TOKEN_STAR,
  AF_TOKEN_VERTICAL_BAR,
  AF_TOKEN_METADATA_BEGIN, ///< `{-#`
  AF_TOKEN_METADATA_END,   ///< `#-}`
} af_token;

/// What encloses a list. Only a list with no delimiter must have an element.
typedef enum af_delimiter {
  AF_DELIMITER_NONE,
  AF_DELIMITER_PAREN,
  AF_DELIMITER_SQUARE,
  AF_DELIMITER_ANGLE,
  AF_DELIMITER_BRACE,
  AF_DELIMITER_OPTIONAL_PAREN, ///< This and those below may be left out, with the whole list.
  AF_DELIMITER_OPTIONAL_SQUARE,
  AF_DELIMITER_OPTIONAL_ANGLE,
  AF_DELIMITER_OPTIONAL_BRACE,
} af_delimiter;

/// A growable list in scratch memory. A zeroed one is empty.
#define AF_LIST(Type)                                                                              \
  struct {                                                                                         \
    Type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }

/// Appends to an AF_LIST. It takes a pointer to the list, and evaluates it more than once.
#define AF_LIST_PUSH(parser, list, ...)                                                            \
  ((list)->items = af_parser_grow(parser, (void *)(list)->items, (list)->count, &(list)->capacity, \
                                  sizeof(*(list)->items)),                                         \
   (list)->items[(list)->count] = (__VA_ARGS__), (void)(list)->count++)

typedef AF_LIST(const af_type *) af_type_list;
typedef AF_LIST(const af_attribute *) af_attribute_list;
typedef AF_LIST(af_named_attribute) af_named_list;
typedef AF_LIST(int64_t) af_integer_list;

// The parser's state.

/// Returns the context that types and attributes are made in.
AF_API af_context *af_parser_context(const af_parser *parser);

/// Returns zeroed scratch memory, which lives until the current op or alias has been parsed.
AF_API void *af_parser_allocate(af_parser *parser, size_t size);

/// Makes room for one more item in a list. Use it through AF_LIST_PUSH.
AF_API void *af_parser_grow(af_parser *parser, void *items, size_t count, size_t *capacity,
                            size_t item_size);

/// Returns the position of the next token.
AF_API af_position af_parser_position(const af_parser *parser);

/// Returns the position of the name of the op, type or attribute being parsed.
AF_API af_position af_parser_name_position(const af_parser *parser);

/// Goes back to a position that af_parser_position() returned.
AF_API void af_parser_restore(af_parser *parser, af_position position);

/// Returns a position as a file location, such as builders take.
AF_API const af_attribute *af_parser_location(af_parser *parser, af_position position);

/// Reports an error, and returns false. In an op's syntax it starts with "custom op 'name' ".
/// A NULL position means the next token.
AF_API bool af_parser_error(af_parser *parser, af_position position, const char *format, ...)
    AF_REPORTS(3);

/// Adds a note to the error just reported.
AF_API void af_parser_note(af_parser *parser, af_position position, const char *format, ...)
    AF_REPORTS(3);

// Tokens.

/// Returns the kind of the next token.
AF_API af_token af_peek(const af_parser *parser);

/// Returns whether the next token is of this kind. Unlike af_peek(), it tells completion that such
/// a token may come.
AF_API bool af_next_is(const af_parser *parser, af_token token);

/// Returns the next token as it is written.
AF_API af_string af_peek_text(const af_parser *parser);

/// Reads the next token if it is of this kind.
AF_API bool af_consume(af_parser *parser, af_token token);

/// Reads a token of this kind.
AF_API bool af_expect(af_parser *parser, af_token token);

/// Reads the next token if it is this keyword.
AF_API bool af_consume_keyword(af_parser *parser, const char *keyword);

/// Reads this keyword.
AF_API bool af_expect_keyword(af_parser *parser, const char *keyword);

/// Reads any keyword.
AF_API bool af_parse_keyword(af_parser *parser, af_string *keyword);

/// Reads the next token if it is any keyword.
AF_API bool af_parse_optional_keyword(af_parser *parser, af_string *keyword);

/// Reads one of `count` keywords, and sets `index` to say which.
AF_API bool af_parse_keyword_of(af_parser *parser, const char *const *keywords, size_t count,
                                size_t *index);

/// Reads the next token if it is one of `count` keywords.
AF_API bool af_parse_optional_keyword_of(af_parser *parser, const char *const *keywords,
                                         size_t count, size_t *index);

/// Reads a keyword, or a string with its escapes decoded.
AF_API bool af_parse_keyword_or_string(af_parser *parser, af_string *text);

/// Reads the next token if it is a keyword or a string.
AF_API bool af_parse_optional_keyword_or_string(af_parser *parser, af_string *text);

/// Reads a string, and decodes its escapes.
AF_API bool af_parse_string(af_parser *parser, af_string *text);

/// Reads the next token if it is a string.
AF_API bool af_parse_optional_string(af_parser *parser, af_string *text);

/// Reads a string of base64 text, and decodes it.
AF_API bool af_parse_base64(af_parser *parser, af_string *bytes);

/// Reads `@name`, and returns the name as a string attribute.
AF_API const af_attribute *af_parse_symbol_name(af_parser *parser);

/// Reads `@name`, or returns NULL if it is not there.
AF_API const af_attribute *af_parse_optional_symbol_name(af_parser *parser);

// Numbers.

typedef enum af_integer_flag {
  AF_INTEGER_OPTIONAL = 1 << 0, ///< Return AF_ABSENT, not an error, if there is no integer.
  AF_INTEGER_DECIMAL = 1 << 1,  ///< Read `0x4` as 0 and then `x4`, and refuse `true` and `false`.
  AF_INTEGER_UNSIGNED = 1 << 2, ///< Take the range of an unsigned type. `-1` wraps, as in MLIR.
} af_integer_flag;

/// Reads an integer that fits an int64_t. As in MLIR, `true` and `false` are -1 and 0.
AF_API bool af_parse_integer(af_parser *parser, int64_t *value);

/// Reads an integer if there is one.
AF_API af_match af_parse_optional_integer(af_parser *parser, int64_t *value);

/// Reads an integer as MLIR does into a C++ integer of `width` bits (1 to 64).
/// `value` is sign-extended from that width. `flags` holds af_integer_flag bits.
AF_API af_match af_parse_sized_integer(af_parser *parser, unsigned width, uint32_t flags,
                                       int64_t *value);

/// Reads an integer of any size, as a signless integer attribute wide enough for it and its sign.
AF_API af_match af_parse_wide_integer(af_parser *parser, uint32_t flags,
                                      const af_attribute **value);

/// Reads a float literal, or the bits of a double in hexadecimal.
AF_API bool af_parse_float(af_parser *parser, double *value);

/// Reads a float of the float type `type`, with no type after it.
AF_API const af_attribute *af_parse_typed_float(af_parser *parser, const af_type *type);

// Lists.

/// Reads a list separated by commas, calling `element` for each item. `where` (such as " in bounds
/// list") ends the message about a missing delimiter; it may be NULL.
AF_API bool af_parse_list(af_parser *parser, af_delimiter delimiter,
                          bool (*element)(af_parser *parser, void *user), void *user,
                          const char *where);

typedef enum af_dimension_flag {
  AF_DIMENSIONS_STATIC = 1 << 0,     ///< Refuse `?`.
  AF_DIMENSIONS_TRAILING_X = 1 << 1, ///< Read `2x3x`, as before an element type, not `2x3`.
} af_dimension_flag;

/// Appends the dimensions of a list such as `2x?x3`, which may be empty.
AF_API bool af_parse_dimensions(af_parser *parser, uint32_t flags, af_integer_list *dimensions);

/// Reads the `x` of a dimension list, even if it is the start of a longer keyword.
AF_API bool af_expect_dimension_x(af_parser *parser);

// Types.

/// Reads a type.
AF_API const af_type *af_parse_type(af_parser *parser);

/// Reads a type if the next token can start one.
AF_API af_match af_parse_optional_type(af_parser *parser, const af_type **type);

/// Reads a type in full if it starts with `!`, and else calls `stripped`.
AF_API const af_type *af_parse_type_or(af_parser *parser,
                                       const af_type *(*stripped)(af_parser *parser, void *user),
                                       void *user);

/// Reads a type of that dialect that is written with no `!dialect.`, as inside another of its
/// types.
AF_API const af_type *af_parse_unprefixed_type(af_parser *parser, const char *dialect);

/// Reads `: type`.
AF_API const af_type *af_parse_colon_type(af_parser *parser);

/// Reads a type that must be of one kind.
AF_API const af_type *af_parse_type_of_kind(af_parser *parser, af_type_kind kind);

/// The same, after a `:`.
AF_API const af_type *af_parse_colon_type_of_kind(af_parser *parser, af_type_kind kind);

/// Appends one or more types, separated by commas.
AF_API bool af_parse_types(af_parser *parser, af_type_list *types);

/// Appends the types of `: type, type`.
AF_API bool af_parse_colon_types(af_parser *parser, af_type_list *types);

/// The same, if the colon is there. Returns false on an error.
AF_API bool af_parse_optional_colon_types(af_parser *parser, af_type_list *types);

/// Appends the types of `-> type` or `-> (type, type)`.
AF_API bool af_parse_arrow_types(af_parser *parser, af_type_list *types);

/// The same, if the arrow is there. Returns false on an error.
AF_API bool af_parse_optional_arrow_types(af_parser *parser, af_type_list *types);

// Attributes. With a `type`, the attribute has that type, and is not followed by `: type`.

/// Reads an attribute. `type` may be NULL.
AF_API const af_attribute *af_parse_attribute(af_parser *parser, const af_type *type);

/// The same, for an attribute that must be of one kind.
AF_API const af_attribute *af_parse_attribute_of_kind(af_parser *parser, af_attribute_kind kind,
                                                      const af_type *type);

/// Reads an attribute if the next token starts one. As in MLIR, `array`, `distinct` and `strided`
/// do not count.
AF_API af_match af_parse_optional_attribute(af_parser *parser, const af_type *type,
                                            const af_attribute **attribute);

/// The same, but for an array, a string or a symbol reference, only that kind's first token counts.
/// It does not check the kind of any other.
AF_API af_match af_parse_optional_attribute_of(af_parser *parser, af_attribute_kind kind,
                                               const af_type *type, const af_attribute **attribute);

/// Reads an attribute in full if it starts with `#`, and else calls `stripped`.
AF_API const af_attribute *af_parse_attribute_or(
    af_parser *parser, const af_type *type,
    const af_attribute *(*stripped)(af_parser *parser, const af_type *type, void *user),
    void *user);

/// Appends the entries of `{name = value, name}`, sorted by name.
AF_API bool af_parse_entries(af_parser *parser, af_named_list *entries);

/// The same, if the brace is there. Returns false on an error.
AF_API bool af_parse_optional_entries(af_parser *parser, af_named_list *entries);

/// The same for `attributes {...}`.
AF_API bool af_parse_optional_entries_with_keyword(af_parser *parser, af_named_list *entries);

// Recursive types and attributes.

/// Marks a type or attribute as being parsed. Returns false if it already is: then the text refers
/// to it from inside its own body. After true, call af_parser_leave_cycle().
AF_API bool af_parser_enter_cycle(af_parser *parser, const void *type_or_attribute);

/// Ends the innermost af_parser_enter_cycle().
AF_API void af_parser_leave_cycle(af_parser *parser);

// Outside hooks.

/// Parses the whole of `source` as one type.
AF_API const af_type *af_type_from_text(af_context *context, af_source source);

/// Parses the whole of `source` as one attribute. `type` may be NULL.
AF_API const af_attribute *af_attribute_from_text(af_context *context, af_source source,
                                                  const af_type *type);

AF_END_DECLARATIONS

#endif
