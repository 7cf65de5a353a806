// Accessors that a program may call, and that no tool does.
// RUN: %cc %s %link -o %t && %t | FileCheck %s
#include <asmform/elements.h>
#include <stdio.h>

static void show(void *user, const af_diagnostic *diagnostic) {
  (void)user;
  printf("is a remark: %d\n", af_diagnostic_severity(diagnostic) == AF_REMARK);
}

int main(void) {
  af_context *context = af_context_create((af_diagnostic_handler){show, NULL}, 0, NULL);
  // CHECK: is a remark: 1
  af_report(context, AF_REMARK, NULL, "hello");
  // CHECK-NEXT: is a remark: 0
  af_report(context, AF_ERROR, NULL, "goodbye");
  // CHECK-NEXT: blob blob_1
  const af_resource *first = af_make_resource(context, "builtin", AF_STRING("blob"));
  const af_resource *second = af_make_resource(context, "builtin", AF_STRING("blob"));
  af_string a = af_resource_key(first), b = af_resource_key(second);
  printf("%.*s %.*s\n", (int)a.size, a.data, (int)b.size, b.data);
  af_context_destroy(context);
  return 0;
}
