// The names of values and blocks while ops are parsed, and references to those not yet defined.
#ifndef ASMFORM_ASM_PARSE_SCOPES_H
#define ASMFORM_ASM_PARSE_SCOPES_H

#include "asm/parse/parser.h"
#include "asmform/op_parser.h"
#include "ir/ops/operation.h"

// What a name such as `%x#1` or `^bb` stands for.
typedef struct Binding {
  af_operand name; // As it was written where it was defined, or else first used.
  uint32_t owner;  // The scope that it is looked up in.
  bool is_defined;
  uint64_t hash;
  union {
    const af_value *value;
    af_block *block;
  };
  struct Binding *next;     // In its scope's list, or among the spare ones.
  struct Binding *shadowed; // The one that it hides until its scope ends, or NULL.
} Binding;

// A region's scope. Blocks are looked up in it, and values in the nearest that is isolated.
typedef struct Scope {
  struct Scope *outer;
  uint32_t id, value_owner;
  const struct CustomOp *custom; // The innermost op in custom form around it, or NULL.
  Binding *bindings;             // Those that end with it.
  size_t binding_count, undefined_block_count;
} Scope;

typedef struct Scopes {
  Table bindings;
  Scope *innermost;
  uint32_t scope_count;
  size_t undefined_value_count;
  Binding *spare;

  // In an attempt: the scope in which the block's values are looked up, and the hash of each name
  // that has been defined for it.
  bool is_detached;
  uint32_t detached_owner;
  VECTOR(uint64_t) defined_hashes;

  // These are NULL until an observer skips an op that the parser cannot read.
  const af_type *unknown_type; // A value of this type takes the type that it is first used with.
  const char *skipped_region;  // Where the innermost open region of a skipped op starts.
} Scopes;

void scope_enter(af_parser *p, Scope *scope, bool is_isolated);
// Reports the blocks that were used in the scope and never defined.
bool scope_leave(af_parser *p);
// Reports the values that were used and never defined.
bool scopes_check_values(af_parser *p);

// An attempt parses ops of the innermost scope without seeing its names. It starts from what this
// returns, and enters one scope of its own, which it never leaves.
Scopes scopes_detach(const af_parser *p);
void scope_enter_detached(af_parser *p, Scope *scope);
// Defines what the attempt left defined, and resolves what it left undefined. Returns false, having
// changed nothing, if parsing those ops in place might go otherwise.
bool scope_adopt(af_parser *p, const Scopes *attempt);

// Returns NULL if the name has been neither defined nor used.
const Binding *scope_find_value(af_parser *p, const af_operand *name);
// A skipped op may be isolated, so its regions may reuse the names that were defined before them.
bool scope_may_shadow(const af_parser *p, const Binding *earlier);
bool scope_define_value(af_parser *p, const af_operand *name, const af_value *value);
const af_value *scope_use_value(af_parser *p, const af_operand *name, const af_type *type);

af_block *scope_define_block(af_parser *p, String name);
af_block *scope_use_block(af_parser *p, String name);

// Visits each value that is defined, and can be named where the parser stands.
void scopes_list_values(const af_parser *p, void (*visit)(void *user, const Binding *binding),
                        void *user);

#endif
