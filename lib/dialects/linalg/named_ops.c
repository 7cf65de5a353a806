// The table of linalg's named ops, from which their bodies and indexing maps are derived.
//
// A body is in postfix notation; bodies.c has the words. `loops` has a letter for each loop, and
// `subscripts` those of each operand. `[hi]` is a window, `h * stride + i * dilation`, where the
// nth window has the op's nth stride and dilation. A row with no `loops` takes any rank, and one
// with no `subscripts` has its maps in an attribute.
#include "asmform/elements.h"
#include "dialects/linalg/linalg.h"

#include <stdlib.h>
#include <string.h>

#define UNARY(word) .operand_count = 2, "$0 " word
#define BINARY(word) .operand_count = 3, "$0 $1 " word
#define PRODUCT .operand_count = 3, "$2 $0 cast $1 cast mul add"
#define QUANTIZED .operand_count = 5, "$4 $0 cast $2 cast sub $1 cast $3 cast sub mul add"
#define POOL(words) .operand_count = 3, "$2 $0 " words
#define NEXT_RANDOM "1103515245 i32 mul 12345 i32 add "
#define RANDOM                                                                                     \
  .operand_count = 4,                                                                              \
  "2147483647 f64 index1 i32 index0 i32 $2 add " NEXT_RANDOM "add " NEXT_RANDOM                    \
  "f64 add $1 $0 sub 2.3283063999999999e-10 mul mul $0 add cast"

// Sorted by name. `max_signed` and its like are no ops, but kinds of `linalg.elementwise`.
static const NamedOp named_ops[] = {
    {"abs", UNARY("abs")},
    {"add", BINARY("add")},
    {"batch_matmul", PRODUCT, "bmnk"},
    {"batch_matvec", PRODUCT, "bmk", "bmk,bk,bm"},
    {"batch_mmt4d", PRODUCT, "bmnkxyz", "bmkxz,bnkyz,bmnxy"},
    {"batch_reduce_matmul", PRODUCT, "bmnk"},
    {"batch_vecmat", PRODUCT, "bnk", "bk,bkn,bn"},
    {"broadcast", .operand_count = 2, "$0"},
    {"ceil", UNARY("ceil")},
    {"contract", PRODUCT},
    {"conv_1d", PRODUCT, "wk", "[wk],k,w"},
    {"conv_1d_ncw_fcw", PRODUCT, "nfwck", "nc[wk],fck,nfw"},
    {"conv_1d_nwc_wcf", PRODUCT, "nwfkc", "n[wk]c,kcf,nwf"},
    {"conv_2d", PRODUCT, "hwjk", "[hj][wk],jk,hw"},
    {"conv_2d_nchw_fchw", PRODUCT, "nfhwcjk", "nc[hj][wk],fcjk,nfhw"},
    {"conv_2d_nchw_fchw_q", QUANTIZED, "nfhwcjk", "nc[hj][wk],fcjk,,,nfhw"},
    {"conv_2d_ngchw_fgchw", PRODUCT, "ngfhwcjk", "ngc[hj][wk],fgcjk,ngfhw"},
    {"conv_2d_ngchw_gfchw", PRODUCT, "ngfhwcjk", "ngc[hj][wk],gfcjk,ngfhw"},
    {"conv_2d_ngchw_gfchw_q", QUANTIZED, "ngfhwcjk", "ngc[hj][wk],gfcjk,,,ngfhw"},
    {"conv_2d_nhwc_fhwc", PRODUCT, "nhwfjkc", "n[hj][wk]c,fjkc,nhwf"},
    {"conv_2d_nhwc_fhwc_q", QUANTIZED, "nhwfjkc", "n[hj][wk]c,fjkc,,,nhwf"},
    {"conv_2d_nhwc_hwcf", PRODUCT, "nhwfjkc", "n[hj][wk]c,jkcf,nhwf"},
    {"conv_2d_nhwc_hwcf_q", QUANTIZED, "nhwfjkc", "n[hj][wk]c,jkcf,,,nhwf"},
    {"conv_2d_nhwgc_gfhwc", PRODUCT, "nhwgfjkc", "n[hj][wk]gc,gfjkc,nhwgf"},
    {"conv_2d_nhwgc_gfhwc_q", QUANTIZED, "nhwgfjkc", "n[hj][wk]gc,gfjkc,,,nhwgf"},
    {"conv_3d", PRODUCT, "dhwijk", "[di][hj][wk],ijk,dhw"},
    {"conv_3d_ncdhw_fcdhw", PRODUCT, "nfdhwcijk", "nc[di][hj][wk],fcijk,nfdhw"},
    {"conv_3d_ndhwc_dhwcf", PRODUCT, "ndhwfijkc", "n[di][hj][wk]c,ijkcf,ndhwf"},
    {"conv_3d_ndhwc_dhwcf_q", QUANTIZED, "ndhwfijkc", "n[di][hj][wk]c,ijkcf,,,ndhwf"},
    {"copy", UNARY("cast")},
    {"depthwise_conv_1d_ncw_cw", PRODUCT, "nwck", "nc[wk],ck,ncw"},
    {"depthwise_conv_1d_nwc_wc", PRODUCT, "nwck", "n[wk]c,kc,nwc"},
    {"depthwise_conv_1d_nwc_wcm", PRODUCT, "nwcmk", "n[wk]c,kcm,nwcm"},
    {"depthwise_conv_2d_nchw_chw", PRODUCT, "nhwcjk", "nc[hj][wk],cjk,nchw"},
    {"depthwise_conv_2d_nhwc_hwc", PRODUCT, "nhwcjk", "n[hj][wk]c,jkc,nhwc"},
    {"depthwise_conv_2d_nhwc_hwc_q", QUANTIZED, "nhwcjk", "n[hj][wk]c,jkc,,,nhwc"},
    {"depthwise_conv_2d_nhwc_hwcm", PRODUCT, "nhwcmjk", "n[hj][wk]c,jkcm,nhwcm"},
    {"depthwise_conv_2d_nhwc_hwcm_q", QUANTIZED, "nhwcmjk", "n[hj][wk]c,jkcm,,,nhwcm"},
    {"depthwise_conv_3d_ncdhw_cdhw", PRODUCT, "ndhwijkc", "nc[di][hj][wk],cijk,ncdhw"},
    {"depthwise_conv_3d_ndhwc_dhwc", PRODUCT, "ndhwijkc", "n[di][hj][wk]c,ijkc,ndhwc"},
    {"depthwise_conv_3d_ndhwc_dhwcm", PRODUCT, "ndhwmijkc", "n[di][hj][wk]c,ijkcm,ndhwcm"},
    {"div", BINARY("div")},
    {"div_unsigned", BINARY("div_unsigned")},
    {"dot", PRODUCT, "k", "k,k,"},
    {"erf", UNARY("erf")},
    {"exp", UNARY("exp")},
    {"fill", .operand_count = 2, "$0"},
    {"fill_rng_2d", RANDOM, "mn", ",,,mn"},
    {"floor", UNARY("floor")},
    {"log", UNARY("log")},
    {"matmul", PRODUCT, "mnk"},
    {"matvec", PRODUCT, "mk", "mk,k,m"},
    {"max", BINARY("max_signed")},
    {"max_signed", BINARY("max_signed")},
    {"max_unsigned", BINARY("max_unsigned")},
    {"min", BINARY("min_signed")},
    {"min_signed", BINARY("min_signed")},
    {"min_unsigned", BINARY("min_unsigned")},
    {"mmt4d", PRODUCT, "mnkxyz", "mkxz,nkyz,mnxy"},
    {"mul", BINARY("mul")},
    {"negf", UNARY("negf")},
    {"pooling_nchw_max", POOL("cast max_signed"), "nchwjk", "nc[hj][wk],jk,nchw"},
    {"pooling_nchw_sum", POOL("cast add"), "nchwjk", "nc[hj][wk],jk,nchw"},
    {"pooling_ncw_max", POOL("cast max_signed"), "ncwk", "nc[wk],k,ncw"},
    {"pooling_ncw_sum", POOL("cast add"), "ncwk", "nc[wk],k,ncw"},
    {"pooling_ndhwc_max", POOL("cast max_signed"), "ndhwcijk", "n[di][hj][wk]c,ijk,ndhwc"},
    {"pooling_ndhwc_min", POOL("cast min_signed"), "ndhwcijk", "n[di][hj][wk]c,ijk,ndhwc"},
    {"pooling_ndhwc_sum", POOL("cast add"), "ndhwcijk", "n[di][hj][wk]c,ijk,ndhwc"},
    {"pooling_nhwc_max", POOL("cast max_signed"), "nhwcjk", "n[hj][wk]c,jk,nhwc"},
    {"pooling_nhwc_max_unsigned", POOL("ucast max_unsigned"), "nhwcjk", "n[hj][wk]c,jk,nhwc"},
    {"pooling_nhwc_min", POOL("cast min_signed"), "nhwcjk", "n[hj][wk]c,jk,nhwc"},
    {"pooling_nhwc_min_unsigned", POOL("ucast min_unsigned"), "nhwcjk", "n[hj][wk]c,jk,nhwc"},
    {"pooling_nhwc_sum", POOL("cast add"), "nhwcjk", "n[hj][wk]c,jk,nhwc"},
    {"pooling_nwc_max", POOL("cast max_signed"), "nwck", "n[wk]c,k,nwc"},
    {"pooling_nwc_max_unsigned", POOL("ucast max_unsigned"), "nwck", "n[wk]c,k,nwc"},
    {"pooling_nwc_min", POOL("cast min_signed"), "nwck", "n[wk]c,k,nwc"},
    {"pooling_nwc_min_unsigned", POOL("ucast min_unsigned"), "nwck", "n[wk]c,k,nwc"},
    {"pooling_nwc_sum", POOL("cast add"), "nwck", "n[wk]c,k,nwc"},
    {"powf", BINARY("powf")},
    {"quantized_batch_matmul", QUANTIZED, "bmnk", "bmk,bkn,,,bmn"},
    {"quantized_matmul", QUANTIZED, "mnk", "mk,kn,,,mn"},
    {"reciprocal", UNARY("reciprocal")},
    {"round", UNARY("round")},
    {"rsqrt", UNARY("rsqrt")},
    {"select", .operand_count = 4, "$0 $1 $2 select"},
    {"sqrt", UNARY("sqrt")},
    {"square", UNARY("square")},
    {"sub", BINARY("sub")},
    {"tanh", UNARY("tanh")},
    {"transpose", .operand_count = 2, "$0"},
    {"vecmat", PRODUCT, "nk", "k,kn,n"},
};

static int compare_with_row(const void *name, const void *row) {
  return strcmp(name, ((const NamedOp *)row)->name);
}

static const NamedOp *find_row(const char *name) {
  return bsearch(name, named_ops, sizeof named_ops / sizeof *named_ops, sizeof *named_ops,
                 compare_with_row);
}

const NamedOp *linalg_named_op(af_string name) {
  af_string prefix = AF_STRING("linalg.");
  return strncmp(name.data, prefix.data, prefix.size) ? NULL : find_row(name.data + prefix.size);
}

const NamedOp *linalg_elementwise_op(const af_attribute *kind) {
  const char *keyword = af_attribute_keyword(kind);
  return keyword ? find_row(keyword) : NULL;
}

typedef struct MapReader {
  af_context *context;
  const NamedOp *row;
  const af_op *op;
  const char *next;
  size_t window_count;
} MapReader;

static const af_affine_expr *read_loop(MapReader *r) {
  const char *loops = r->row->loops;
  return af_make_affine_dim(r->context, (uint32_t)(strchr(loops, *r->next++) - loops));
}

static const af_affine_expr *read_scaled_loop(MapReader *r, const char *factors) {
  // Only an op that declares them has strides and dilations.
  const af_attribute *list =
      af_attribute_find(af_op_properties(r->op), (af_string){factors, strlen(factors)});
  int64_t factor = list ? af_elements_integer(list, r->window_count) : 1;
  return af_make_affine_binary(r->context, AF_AFFINE_MUL, read_loop(r),
                               af_make_affine_constant(r->context, factor));
}

// subscript ::= letter | `[` letter letter `]`
static const af_affine_expr *read_subscript(MapReader *r) {
  if (*r->next != '[')
    return read_loop(r);
  r->next++;
  const af_affine_expr *start = read_scaled_loop(r, "strides");
  const af_affine_expr *offset = read_scaled_loop(r, "dilations");
  r->next++;
  r->window_count++;
  return af_make_affine_binary(r->context, AF_AFFINE_ADD, start, offset);
}

const af_attribute *linalg_named_maps(af_context *context, const NamedOp *row, const af_op *op) {
  MapReader r = {.context = context, .row = row, .op = op, .next = row->subscripts};
  size_t loop_count = strlen(row->loops);
  const af_attribute **maps = af_verifier_allocate(context, row->operand_count, sizeof *maps);
  const af_affine_expr **results = af_verifier_allocate(context, loop_count, sizeof *results);
  for (size_t i = 0; i < row->operand_count; i++, r.next++) {
    size_t rank = 0;
    while (*r.next && *r.next != ',')
      results[rank++] = read_subscript(&r);
    maps[i] = af_make_affine_map(context, NULL, loop_count, 0, results, rank);
  }
  return af_make_array(context, maps, row->operand_count);
}
