// The records of a syntax file, which describes what a dialect's C++ parses and prints.
// docs/syntax-files.md is the reference.
//
// Where a record takes `ops` or `defs`, that is one or more names with spaces between them. A name
// is an op's ("scf.for"), a C++ class's ("TokenType"), or that of a TableGen def or class. In each,
// `*` stands for any text.
#ifndef ASMFORM_SYNTAX_TD
#define ASMFORM_SYNTAX_TD

// The file describes this dialect. With a namespace, it never applies to a namesake. A file that
// has none of these records describes any dialect.
class SyntaxFor<string dialect, string namespace = ""> {
  string name = dialect;
  string cppNamespace = namespace;
}

class SyntaxRecord<string about, string text> {
  string subject = about;
  string assemblyFormat = text;
}

class FormatRecord<string about, string rule> : SyntaxRecord<about, rule> {
  // Use the rule even if the definition has an `assemblyFormat` that can run.
  bit replacesFormat = 0;
}

// All that follows the name of the ops.
class OpSyntax<string ops, string rule> : FormatRecord<ops, rule>;

class DefSyntax<string defs, string rule> : FormatRecord<defs, rule> {
  // The rule covers all that follows `!dialect.`, as it does for a def that has no mnemonic.
  bit writesMnemonic = 0;
}

// All that follows the mnemonic of the types or attributes.
class TypeSyntax<string defs, string rule> : DefSyntax<defs, rule>;
class AttrSyntax<string defs, string rule> : DefSyntax<defs, rule>;

// The text of `custom<name>(...)`. `names` are its parameters, such as "$inputs..., $result".
class Rule<string name, string names, string rule> : SyntaxRecord<name, rule> {
  string parameters = names;
}

// The text of `$value`, a parameter or property whose parser is C++. `types` names its C++ type,
// or its TableGen def or class.
class ParameterSyntax<string types, string rule> : SyntaxRecord<types, rule>;

// An expression for the types of the results, where C++ infers them.
class ResultTypes<string ops, string types> : SyntaxRecord<ops, types>;

// An expression for the name of the first of `named`, such as "$result" or "arg($body)", or for a
// list with a name for each. Null is no name, and an empty one asks for a number.
class ValueNames<string ops, string named, string names> : SyntaxRecord<ops, names> {
  string values = named;
}

// An expression for the alias that the types or attributes ask for. An empty one is none.
class Alias<string defs, string name> : SyntaxRecord<defs, name>;

// An expression for what the parser gives in place of a type or attribute that it has read, where the
// C++ builder folds it. Null keeps it.
class Simplify<string defs, string simpler> : SyntaxRecord<defs, simpler>;

// One condition of a C++ verifier. In the message, `${...}` holds an expression.
class Check<string names, string condition, string text> : SyntaxRecord<names, condition> {
  string message = text;
  // Whether an op's message starts with "'name' op ", as that of emitOpError() does.
  bit namesOp = 1;
}

// The dialect whose prefix the ops inside these ops leave out.
class DefaultDialect<string ops, string dialect> : SyntaxRecord<ops, dialect>;

// A C++ function, `.method` or class that expressions use, here or in the dialect's .td files.
class Function<string name, string names, string body> : SyntaxRecord<name, body> {
  string parameters = names;
}

// A C++ type that asmform does not know is held as another, as "Direction" may be as "int".
class HeldAs<string type, string other> : SyntaxRecord<type, other>;

def ins;

// What only C++ defines. `fields` pairs C++ types and names, as in `(ins "int64_t":$width)`.
class CxxDef<string dialect, string name, string word, dag fields> : SyntaxRecord<name, ""> {
  string dialectName = dialect;
  string cppClassName = name;
  string mnemonic = word;
  dag parameters = fields;
  // The C++ names of its interfaces and traits, such as "TypedAttr".
  list<string> traits = [];
}

class CxxType<string dialect, string name, string mnemonic, dag fields = (ins)>
    : CxxDef<dialect, name, mnemonic, fields>;
class CxxAttr<string dialect, string name, string mnemonic, dag fields = (ins)>
    : CxxDef<dialect, name, mnemonic, fields>;
// A struct that the parameters of types and attributes hold. An AttrSyntax gives it a text.
class CxxStruct<string dialect, string name, dag fields> : CxxDef<dialect, name, "", fields>;

include "asmform/StockRules.td"

#endif // ASMFORM_SYNTAX_TD
