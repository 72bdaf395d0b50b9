// near_miss_vector_loops: loops and statements that are vectorised, or must not be. Each case is
// one small function, followed by its inputs. The wanted results come from the generator's
// evaluator, and no compiler. `optstone generate` writes this file: do not edit it. Most cases are
// built only with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O3 %{vector} -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O3 %{vector} -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// MEASURE: 2
// BENCHMARK: 500

// clang-format off
// Cases that need GNU C are under #if, and a case may switch on a truth value.
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wswitch-bool"
// Some helpers serve only the cases under ALL. Nested records are cleared with one pair of braces.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#define _XOPEN_SOURCE 700
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))
#define LOAD(type, from) (*(type *)memcpy((type[1]){0}, from, sizeof(type)))
#define STORE(type, to, value) memcpy(to, (type[1]){value}, sizeof(type))
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define HIDDEN(type, constraint, value)                                                            \
  __extension__({                                                                                  \
    type hidden = value;                                                                           \
    __asm__("" : constraint(hidden));                                                              \
    hidden;                                                                                        \
  })

// Each row of a case's inputs holds the wanted result, a number that chooses what the arrays are
// filled with, and the arguments. A result is the returned value, mixed with the arrays' checksums.
#define HARNESS __attribute__((noinline, cold)) static
enum Element { BOOL, I8, U8, I16, U16, I32, U32, I64, U64, FLOAT, DOUBLE };
struct Array {
  void *start;
  int length;
  enum Element element;
  int letter;
};
struct Case {
  const char *name;
  int number;
  const uint64_t *inputs;
  int rows, columns;
  const uint64_t *palette;
  const struct Array *arrays;
};

static uint64_t Noise(uint64_t n) {
  n = (n % 4096 + 1) * 0x9e3779b97f4a7c15u;
  n = (n ^ n >> 29) * 0xbf58476d1ce4e5b9u;
  return n ^ n >> 32;
}

static uint64_t Datum(const uint64_t *palette, unsigned fill, uint64_t noise) {
  static const uint8_t tiny[] = {0, 0, 0, 1, 1, 1, 2, 3};
  switch (fill % 6) {
  case 0: return noise;
  case 1: return palette[noise & 7];
  case 2: return palette[noise >> 8 & (fill % 12 > 6 ? 63 : 15) ? fill / 6 % 8 : noise & 7];
  case 3: return (noise & 7) - 4;
  case 4: return (noise & 7) * 5;
  default: return tiny[noise & 7];
  }
}

static double Halved(uint64_t datum) { return datum == 1ull << 63 ? NAN : (int8_t)datum / 2.0; }

// The harness reaches the arrays through volatile, so that only the cases are put to the test.
#define AT(type) ((volatile type *)array->start)[i]

HARNESS void Fill(const struct Array *array, const uint64_t *palette, unsigned fill) {
  for (int i = 0; i < array->length; i++) {
    uint64_t datum = Datum(palette, fill, Noise(fill * 61 + array->letter * 517 + i));
    switch (array->element) {
    case BOOL: AT(bool) = datum; break;
    case I8: case U8: AT(uint8_t) = datum; break;
    case I16: case U16: AT(uint16_t) = datum; break;
    case I32: case U32: AT(uint32_t) = datum; break;
    case I64: case U64: AT(uint64_t) = datum; break;
    case FLOAT: AT(float) = Halved(datum); break;
    case DOUBLE: AT(double) = Halved(datum); break;
    }
  }
}

static uint64_t Bits(double real) {
  uint64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return real == real ? bits : 1;
}

HARNESS uint64_t Checksum(const struct Array *array) {
  uint64_t sum = 0;
  for (int i = 0; i < array->length; i++) {
    uint64_t value = 0;
    switch (array->element) {
    case BOOL: case U8: value = AT(uint8_t); break;
    case I8: value = AT(int8_t); break;
    case I16: value = AT(int16_t); break;
    case U16: value = AT(uint16_t); break;
    case I32: value = AT(int32_t); break;
    case U32: value = AT(uint32_t); break;
    case I64: case U64: value = AT(uint64_t); break;
    case FLOAT: value = Bits(AT(float)); break;
    case DOUBLE: value = Bits(AT(double)); break;
    }
    sum += (array->element >= I64 ? value ^ value >> 32 : value) * (Noise(i) | 1);
  }
  return sum;
}

static uint64_t Call(int number, const uint64_t *in);

HARNESS bool Passes(const struct Case *test) {
  for (int row = 0; row < test->rows; row++) {
    const uint64_t *input = test->inputs + row * test->columns;
    for (const struct Array *array = test->arrays; array && array->start; array++)
      Fill(array, test->palette, input[1]);
    uint64_t got = Call(test->number, input + 2);
    for (const struct Array *array = test->arrays; array && array->start; array++)
      got = got * 31 + Checksum(array);
    if (got != input[0]) {
      printf("case %s: got %#llx, wanted %#llx (input %d)\n", test->name, (unsigned long long)got,
             (unsigned long long)input[0], row);
      return false;
    }
  }
  return true;
}

static sigjmp_buf recovery;
static void Recover(int number) { siglongjmp(recovery, number); }

// A case that crashes is named too, and the rest still run.
HARNESS bool Survives(const struct Case *test) {
  switch (sigsetjmp(recovery, 1)) {
  case 0:
    return Passes(test);
  case SIGVTALRM:
    printf("case %s: got a hang, wanted a result\n", test->name);
    return false;
  default:
    printf("case %s: got a crash, wanted a result\n", test->name);
    return false;
  }
}

// The cases are odd on purpose: they mix signs, compare a value with itself and overflow fields.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wall"
#pragma GCC diagnostic ignored "-Wextra"
#pragma GCC diagnostic ignored "-Wabsolute-value"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Wbool-operation"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wint-in-bool-context"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Woverflow"
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wrestrict"
#pragma GCC diagnostic ignored "-Wshift-count-negative"
#pragma GCC diagnostic ignored "-Wshift-count-overflow"
#pragma GCC diagnostic ignored "-Wshift-negative-value"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wconstant-conversion"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

typedef float floatx4 __attribute__((vector_size(16)));
typedef int32_t i32x4 __attribute__((vector_size(16)));
uint16_t a112_u16[112];
uint64_t a112_u64[112];
double a12_double[12];
int32_t a12_i32[12];
uint16_t a12_u16[12];
uint32_t a12_u32[12];
uint16_t a136_u16[136];
uint64_t a144_u64[144];
uint64_t a200_u64[200];
uint32_t a264_u32[264];
int8_t a288_i8[288];
float a32_float[32];
int16_t a32_i16[32];
int32_t a32_i32[32];
int8_t a32_i8[32];
uint16_t a32_u16[32];
double a64_double[64];
uint16_t a72_u16[72];
uint8_t a72_u8[72];
uint16_t a80_u16[80];
uint32_t a80_u32[80];
uint64_t a80_u64[80];
double a8_double[8];
float a8_float[8];
int16_t a8_i16[8];
int32_t a8_i32[8];
uint32_t a8_u32[8];
uint64_t a8_u64[8];
double b12_double[12];
int32_t b12_i32[12];
int8_t b288_i8[288];
double b32_double[32];
int16_t b32_i16[32];
int32_t b32_i32[32];
int8_t b32_i8[32];
uint16_t b32_u16[32];
uint8_t b32_u8[32];
uint8_t b40_u8[40];
uint32_t b80_u32[80];
uint64_t b80_u64[80];
double b8_double[8];
float b8_float[8];
int32_t b8_i32[8];
uint8_t c32_u8[32];
int64_t c64_i64[64];
uint32_t m20x40_u32[20][40];
uint32_t m3x40_u32[3][40];
uint32_t m8x24_u32[8][24];
uint64_t m8x24_u64[8][24];
uint32_t o24_u32[24];
int16_t o32_i16[32];
int32_t o32_i32[32];
int64_t o32_i64[32];
uint16_t o32_u16[32];
uint32_t o32_u32[32];
uint64_t o32_u64[32];
uint8_t o32_u8[32];
double o72_double[72];
uint16_t o72_u16[72];
uint16_t o80_u16[80];
double o8_double[8];
float o8_float[8];
int32_t o8_i32[8];
int64_t o8_i64[8];
uint16_t o8_u16[8];
uint32_t o8_u32[8];
uint64_t o8_u64[8];
uint32_t v24_u32[24];

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch calls_side_by_side.
NOINLINE int32_t vector_loops_17230746(void) {
  o8_float[0] = copysignf(a8_float[0], b8_float[0]);
  o8_float[1] = copysignf(a8_float[1], b8_float[1]);
  o8_float[2] = copysignf(a8_float[2], b8_float[2]);
  o8_float[3] = copysignf(a8_float[3], b8_float[3]);
  return 0;
}
static const uint64_t vector_loops_17230746_inputs[] = {
    0x8831d23ceb700000, 183,
    0x5dc2353b168ec000, 193,
    0x3116998b8d6e0000, 91,
    0xac383ec1e6c00000, 123,
    0x7669b302ed200000, 147,
    0x7623b1cba8d38000, 192,
    0x905b63e0a30b4000, 79,
    0x18cd34529e2d8000, 40,
    0, 188,
    0x9215bd15f480000, 95,
    0xf5ed4c2b62a68000, 136,
    0x5a58b95d68700000, 74,
};
static const uint64_t vector_loops_17230746_palette[] = {0, 0xbc775d65, -1, 0x80000000, 9, 0, 0, 0};
static const struct Array vector_loops_17230746_arrays[] = {{a8_float, 8, FLOAT, 'a'}, {b8_float, 8, FLOAT, 'b'}, {o8_float, 8, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch calls_side_by_side.
NOINLINE int32_t vector_loops_35861152(void) {
  o8_double[0] = copysign(a8_double[0], b8_double[0]);
  o8_double[1] = copysign(b8_double[1], a8_double[1]);
  o8_double[2] = copysign(a8_double[2], b8_double[2]);
  o8_double[3] = copysign(a8_double[3], b8_double[3]);
  return 0;
}
static const uint64_t vector_loops_35861152_inputs[] = {
    0x4b94140d71000000, 20,
    0x8e3cfe93f1000000, 92,
    0x54b2cdc93b280000, 125,
    0x41affa0758e00000, 203,
    0xa80e19f34bf00000, 155,
    0xb0d762b69fe00000, 183,
    0x883599ac0b000000, 157,
    0xb4864db6cbd00000, 67,
    0xc33d9721ae354000, 30,
    0x807fc282a700000, 2,
    0xa72ea5a970600000, 199,
    0xbb7b1a75ef448000, 172,
};
static const uint64_t vector_loops_35861152_palette[] = {4, 2, -8, 1, 1, 8, 2, -1};
static const struct Array vector_loops_35861152_arrays[] = {{a8_double, 8, DOUBLE, 'a'}, {b8_double, 8, DOUBLE, 'b'}, {o8_double, 8, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch conversions_side_by_side.
NOINLINE int32_t vector_loops_19947920(void) {
  int32_t t = a8_i16[0] < 3;
  o8_i64[0] = t;
  o8_i64[1] = a8_i16[1] < 2;
  o8_i64[2] = a8_i16[2] <= a8_i16[6];
  o8_i64[3] = a8_i16[3] < 6;
  return 0;
}
static const uint64_t vector_loops_19947920_inputs[] = {
    0x271cd6ce38d36e3, 157,
    0xa96fc48eb5118657, 160,
    0x90c0a6a03bf06beb, 4,
    0xf479d592f5b0a509, 209,
    0xad5dc12a1299830f, 2,
    0xed27c841ea5e8b7e, 158,
    0xd31f0f71744e51ca, 95,
    0xafd1a0dfa84db62a, 7,
    0xc386d91845fb280e, 199,
    0xf37930757ee4b1a8, 202,
    0xe808884e0bd368a2, 147,
    0x7a0da242ec5d1e08, 137,
};
static const uint64_t vector_loops_19947920_palette[] = {-2, 5, 32767, 23562, -1, -3, 0x8000000000000000, -1};
static const struct Array vector_loops_19947920_arrays[] = {{a8_i16, 8, I16, 'a'}, {o8_i64, 8, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch conversions_side_by_side.
NOINLINE int32_t vector_loops_24419590(void) {
  int32_t t = a8_i16[0] < 3;
  o8_i64[0] = t;
  o8_i64[1] = a8_i16[1] < 2;
  o8_i64[2] = a8_i16[2] > 5;
  o8_i64[3] = a8_i16[3] < 6;
  return 0;
}
static const uint64_t vector_loops_24419590_inputs[] = {
    0x952cc8e2934bc4dc, 157,
    0x2ab4fb4fc01d4e8b, 39,
    0x43889d6c7468d0a3, 239,
    0x88bd3a079f42527e, 238,
    0x876a3b3aa1313d84, 237,
    0x35f719a653d15ff7, 42,
    0xb3a156bb57a0a229, 26,
    0x57f852d0c5834579, 199,
    0x6455c179baf0225a, 159,
    0x7a0da242ec5d1e08, 137,
    0xb488b4c1170b95fc, 1,
    0xb9acedf8d2f10a33, 224,
};
static const uint64_t vector_loops_24419590_palette[] = {31, 0x8000000000000001, 0x52d7d1a86838b493, 193, 32767, 6, 12, 4};
static const struct Array vector_loops_24419590_arrays[] = {{a8_i16, 8, I16, 'a'}, {o8_i64, 8, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch conversions_side_by_side.
NOINLINE int32_t vector_loops_3124036(void) {
  int32_t t = a8_i16[0] < 3;
  o8_i64[0] = t;
  o8_i64[1] = a8_i16[1] < 2;
  o8_i64[2] = a8_i16[2] < 5;
  o8_i64[3] = a8_i16[3] < 6;
  return 0;
}
static const uint64_t vector_loops_3124036_inputs[] = {
    0xaa7b7246fee5eef5, 157,
    0x156651eb54832472, 39,
    0x2e39f40808cea68a, 239,
    0x88bd3a079f42527e, 238,
    0x79f0dd4cde436807, 36,
    0xc8f0001fc33acc42, 26,
    0x4f0718154f55f841, 159,
    0x64bef8de80c2f3ef, 137,
    0x42a9a96c59e91b60, 199,
    0x20a87041e83735de, 42,
    0x48e5199d20cfdb7e, 138,
    0xc9d75e2582a5c015, 1,
};
static const uint64_t vector_loops_3124036_palette[] = {31, 0x8000000000000001, 0x52d7d1a86838b493, 193, 32767, 6, 12, 4};
static const struct Array vector_loops_3124036_arrays[] = {{a8_i16, 8, I16, 'a'}, {o8_i64, 8, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch conversions_side_by_side.
NOINLINE int32_t vector_loops_67549477(void) {
  int32_t t = a8_u32[0] < 3;
  o8_u16[0] = t;
  o8_u16[1] = a8_u32[1] < 4;
  o8_u16[2] = a8_u32[2] < 5;
  int32_t t2 = a8_u32[3] < 6;
  o8_u16[3] = t2;
  return 0;
}
static const uint64_t vector_loops_67549477_inputs[] = {
    0x7050e191c41b5451, 216,
    0x365105784059e473, 155,
    0x243f491ae13fa093, 139,
    0xeba40f92b5393f58, 143,
    0x8952d13af2b6d883, 210,
    0x3fff599394e70dcc, 71,
    0xd7189d2c3266c9e0, 44,
    0x7b4c7669ec602a01, 166,
    0xe74db2b3582d8bd, 77,
    0xd1f2249df59d73a4, 235,
    0xa60f5004a78a9604, 4,
    0xa81382e003805e7d, 84,
};
static const uint64_t vector_loops_67549477_palette[] = {-1, 3, -2, 0, 0, 1, 6, -16};
static const struct Array vector_loops_67549477_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u16, 8, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch coupled_subscripts.
NOINLINE int32_t vector_loops_3164039(void) {
  for (int32_t i = 0; i < 18; i++)
    m20x40_u32[1][2 * i] = m20x40_u32[1][i + 1] + 1;
  return 0;
}
static const uint64_t vector_loops_3164039_inputs[] = {
    0x86e6899b15332f53, 27,
    0xe484580df328b37f, 96,
    0xb5e9cb96f03334d3, 70,
    0xeaf95731fd3ac6c2, 230,
    0xec00b6cc6e2ea4ba, 36,
    0x36e8604bbb6efe4, 52,
    0xb8a61280c8df89ca, 166,
    0x890a65bcefef1048, 95,
};
static const uint64_t vector_loops_3164039_palette[] = {143, 8, 4, -1, 3, 144, 1, -1};
static const struct Array vector_loops_3164039_arrays[] = {{m20x40_u32, 800, U32, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch coupled_subscripts.
NOINLINE int32_t vector_loops_33973180(void) {
  for (int32_t i = 0; i < 18; i++)
    m20x40_u32[1][2 * i] = m20x40_u32[2][i + 1] + 1;
  return 0;
}
static const uint64_t vector_loops_33973180_inputs[] = {
    0x2b8da5b28b0a4650, 27,
    0x1ece2ea5c37f12e4, 96,
    0xa6dc2811223720ae, 70,
    0x78f385cdd8bc7d3a, 230,
    0xb56a2c55df8655cc, 36,
    0xeff0898da44952a5, 52,
    0xd35b902c85bc7714, 166,
    0xc95b430173bf8e0d, 95,
};
static const uint64_t vector_loops_33973180_palette[] = {143, 8, 4, -1, 3, 144, 1, -1};
static const struct Array vector_loops_33973180_arrays[] = {{m20x40_u32, 800, U32, 'm'}, {0}};
#endif

// From the sketch interleaved_loads.
NOINLINE int32_t vector_loops_27142943(void) {
  for (int32_t i = 0; i < 17; i++)
    o32_u64[i] = a144_u64[2 * (17 - i) + 0] ^ a144_u64[2 * (17 - i) + 1];
  return 0;
}
static const uint64_t vector_loops_27142943_inputs[] = {
    0x95e1333b90455eba, 21,
    0xb22ae95f298b0b5f, 36,
    0x2abc47d91008c8e2, 37,
    0x2d65e76ffebac56d, 110,
    0x83157ebe14b10c9a, 41,
    0xfad9943448ce54ca, 150,
    0xc28270f089fe5aa7, 213,
    0x66f42f5a69692bf9, 206,
};
static const uint64_t vector_loops_27142943_palette[] = {0x220000, 18, 1, 1, 4, 1, -1, 1};
static const struct Array vector_loops_27142943_arrays[] = {{a144_u64, 144, U64, 'a'}, {o32_u64, 32, U64, 'o'}, {0}};

#if defined ALL
// From the sketch interleaved_loads.
NOINLINE int32_t vector_loops_66137509(void) {
  for (int32_t i = 0; i < 17; i++)
    o32_u64[i] = a144_u64[2 * (17 - i) + 0] ^ a144_u64[(2 * (17 - i) + 2) - 1];
  return 0;
}
static const uint64_t vector_loops_66137509_inputs[] = {
    0x95e1333b90455eba, 21,
    0xb22ae95f298b0b5f, 36,
    0x2abc47d91008c8e2, 37,
    0x2d65e76ffebac56d, 110,
    0x83157ebe14b10c9a, 41,
    0xfad9943448ce54ca, 150,
    0xc28270f089fe5aa7, 213,
    0x66f42f5a69692bf9, 206,
};
static const uint64_t vector_loops_66137509_palette[] = {0x220000, 18, 1, 1, 4, 1, -1, 1};
static const struct Array vector_loops_66137509_arrays[] = {{a144_u64, 144, U64, 'a'}, {o32_u64, 32, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch interleaved_loads.
NOINLINE int32_t vector_loops_6890412(void) {
  for (int32_t i = 0; i < 17; i++)
    o32_u64[i] = a144_u64[2 * (17 - i) + 0] ^ a144_u64[2 * (17 - i) + 2];
  return 0;
}
static const uint64_t vector_loops_6890412_inputs[] = {
    0x2e992dc154ccdf1a, 21,
    0x8ed486d0aa7bf5a2, 36,
    0x420baa57e7ebc2a8, 37,
    0x394bf780e11765f2, 110,
    0x4192b875412f5d04, 41,
    0xe981ede2d72c38c8, 150,
    0xc807757127a2239b, 213,
    0x65ed4618b1fca03b, 206,
};
static const uint64_t vector_loops_6890412_palette[] = {0x220000, 18, 1, 1, 4, 1, -1, 1};
static const struct Array vector_loops_6890412_arrays[] = {{a144_u64, 144, U64, 'a'}, {o32_u64, 32, U64, 'o'}, {0}};
#endif

// From the sketch invariant_load.
NOINLINE int32_t vector_loops_13413563(uint8_t *p, uint8_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[i] = b40_u8[i] + q[0];
  return 0;
}
static const uint64_t vector_loops_13413563_inputs[] = {
    0xe0cd6b4baf8c218c, 35, 2, 31,
    0x60fbae6148def619, 1, 0, 35,
    0xaccd6485b15f0692, 46, 1, 0,
    0x566e14d5c82fac6e, 205, 0, 32,
    0xffd06b6b9b9d6056, 126, 2, 32,
    0x9c900b9e162dd9fa, 84, 1, 34,
    0xc097b0e1ca6119ff, 100, 2, 35,
    0xd1ceda7eda410261, 238, 2, 36,
};
static const uint64_t vector_loops_13413563_palette[] = {254, 0, 128, -3, 103, 32, 6, 63};
static const struct Array vector_loops_13413563_arrays[] = {{a72_u8, 72, U8, 'a'}, {b40_u8, 40, U8, 'b'}, {0}};

#if defined ALL
// From the sketch invariant_load.
NOINLINE int32_t vector_loops_532310(uint8_t *p, uint8_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[i] = b40_u8[i] + a72_u8[0];
  return 0;
}
static const uint64_t vector_loops_532310_inputs[] = {
    0xa0e7b5004dbcfe8c, 1, 0, 35,
    0xf772ff53104e93ce, 35, 2, 31,
    0xa964b8ef91c4ddaf, 238, 2, 36,
    0xa5a42b6af5dec99d, 100, 2, 35,
    0x4c22b9b951aa469d, 210, 2, 1,
    0xaccd6485b15f0692, 46, 1, 0,
    0x9f78849b0d91dc31, 126, 2, 32,
    0x81c95411cd0d821a, 84, 1, 34,
};
static const uint64_t vector_loops_532310_palette[] = {254, 0, 128, -3, 103, 32, 6, 63};
static const struct Array vector_loops_532310_arrays[] = {{a72_u8, 72, U8, 'a'}, {b40_u8, 40, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch invariant_load.
NOINLINE int32_t vector_loops_62845953(uint8_t *p, uint8_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[i] = b40_u8[i] + b40_u8[35];
  return 0;
}
static const uint64_t vector_loops_62845953_inputs[] = {
    0x1890fed17de893e9, 1, 0, 35,
    0xc4252e46c639bf45, 126, 2, 32,
    0xa964b8ef91c4ddaf, 238, 2, 36,
    0x805d0bbad6c3a452, 46, 1, 0,
    0x8c512b334abd189, 210, 2, 1,
    0xa1fe4ebe5442ce9a, 84, 1, 34,
    0x9e85ba54494e44d2, 35, 2, 31,
    0x8ab0a5f4215c793b, 100, 2, 35,
};
static const uint64_t vector_loops_62845953_palette[] = {36, 0, 128, -3, 103, 32, 6, 0x800000001};
static const struct Array vector_loops_62845953_arrays[] = {{a72_u8, 72, U8, 'a'}, {b40_u8, 40, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch lanes_summed.
NOINLINE int32_t vector_loops_54422156(int32_t x) {
  uint32_t t = (uint32_t)x;
  uint32_t t2 = t * 1u;
  uint32_t t3 = t2 * b12_i32[0];
  uint32_t t4 = a12_i32[1] * 1u;
  uint32_t t5 = t4 * b12_i32[1];
  uint32_t t6 = a12_i32[2] * 1u;
  return t3 + t5 + t6 * b12_i32[2] + a12_i32[3] * 1u * b12_i32[3];
}
static const uint64_t vector_loops_54422156_inputs[] = {
    0x16c981a789f0b804, 63, 3,
    0xec74b7665e21f3a5, 154, 0,
    0xc5ce705ddea79e56, 95, 0xffffffff80000004,
    0x9006ae78ee1763f5, 138, -1,
    0x1a16b2a9cfbf0599, 62, 1,
    0xe6d34195e4411ee7, 102, 0x7fffffff,
    0x26dc386156b1c585, 216, 0x479e8870,
    0x32975dacfac81d0a, 80, 0xffffffffdcd8ca9d,
    0x71f21fab5b14711d, 166, 0xffffffff80000000,
    0x10f4e669de6e02c2, 179, 7,
    0x11d42bdd7608ebac, 103, 1,
    0x16c981a789f0bbc5, 63, 2,
};
static const uint64_t vector_loops_54422156_palette[] = {0, 0, 0, 5, -2, 1, -1, 7};
static const struct Array vector_loops_54422156_arrays[] = {{a12_i32, 12, I32, 'a'}, {b12_i32, 12, I32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch lanes_summed.
NOINLINE uint16_t vector_loops_68744118(uint16_t x) {
  uint16_t t = (uint16_t)a12_u16[0];
  int32_t t2 = a12_u16[1] - a12_u16[2];
  int32_t t3 = t | t2;
  int32_t t4 = t3 | a12_u16[3];
  return t4;
}
static const uint64_t vector_loops_68744118_inputs[] = {
    0xcf41deb5883b12f0, 184, 65527,
    0x9301a8244683130d, 231, 0,
    0xffdca84dddbca61e, 128, 3,
    0x98b965f0c89898e2, 83, 4,
    0x9f2532fca83ab15a, 113, 0,
    0xf63c8a26943b06a1, 45, 65529,
    0x9488dbc5a20e0c3f, 1, 2,
    0x8818e1f4a30398d5, 65, 32471,
    0x766fc471542953cb, 42, 10128,
    0xbbcd579aa99f73dd, 145, 6145,
    0x41ad472424bb3ff5, 85, 32767,
    0x23889aa22343b5fc, 95, 9,
};
static const uint64_t vector_loops_68744118_palette[] = {-1, 34084, 65534, 2, 8, 65534, 2, 65535};
static const struct Array vector_loops_68744118_arrays[] = {{a12_u16, 12, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch last_match_by_counter.
NOINLINE int32_t vector_loops_599370(int32_t x) {
  int32_t last = -9;
  for (int32_t i = 31; i > -1; i--) {
    if (a32_i32[i - 0] == x)
      last = i;
  }
  return last;
}
static const uint64_t vector_loops_599370_inputs[] = {
    0x118b98a9bef33c49, 129, -1,
    0x98c14ad0d491f2de, 19, 0x7fffffff,
    0x5f043602fbc00c7c, 125, 1,
    0xb1afecde7021b192, 208, 0x7ffffffe,
    0x7e12b4d9267e70f7, 143, 0,
    0xc30c6096c1dfa2bb, 65, -4096,
    0x9b94179840c9624e, 124, 0x7fffffff,
    0x87fe03fb21edc66d, 164, 0x7ffffffe,
};
static const uint64_t vector_loops_599370_palette[] = {-2, 0x4412c777, 0x7ffffffe, 0x7fffffff, 9, 0x7ffffffe, -1, 9};
static const struct Array vector_loops_599370_arrays[] = {{a32_i32, 32, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch last_match_of_many.
NOINLINE int8_t vector_loops_17896250(int8_t x) {
  int8_t last = 7;
  for (int32_t i = 0; i < 224; i++) {
    int8_t v = b288_i8[i];
    last = a288_i8[i] == x ? v : last;
  }
  return last;
}
static const uint64_t vector_loops_17896250_inputs[] = {
    0x8e998dd42311ee2b, 84, 127,
    0xc4591e053f17cd89, 164, 1,
    0x195106492de2675e, 135, -127,
    0x24a069cc6a6a2aa4, 114, 0,
    0x545e6d9748a5d053, 223, -2,
    0xf205032b6c6f0381, 38, 127,
    0x3d7ffa40c64e907a, 197, 7,
    0x5a8c37dbc826389b, 182, 48,
};
static const uint64_t vector_loops_17896250_palette[] = {1, 3, 225, 1, 1, -3, 127, 127};
static const struct Array vector_loops_17896250_arrays[] = {{a288_i8, 288, I8, 'a'}, {b288_i8, 288, I8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch last_match_of_many.
NOINLINE int8_t vector_loops_6213900(int8_t x) {
  int8_t last = 7;
  for (int32_t i = 0; i < 256; i++) {
    int8_t v = b288_i8[i];
    last = a288_i8[i] == x ? v : last;
  }
  return last;
}
static const uint64_t vector_loops_6213900_inputs[] = {
    0x8e998dd423134f09, 84, 127,
    0xc2be65ad5c3ad894, 38, 127,
    0x195106492de2675e, 135, -127,
    0xcacc7389893d78c, 164, 1,
    0x24a069cc6a6a2aa4, 114, 0,
    0xb6888f9eba7b1425, 223, -2,
    0x3d7ffa40c64e907a, 197, 7,
    0xeb2bea13e9d5959c, 182, 48,
};
static const uint64_t vector_loops_6213900_palette[] = {2, 3, 257, 1, 1, -3, 127, 127};
static const struct Array vector_loops_6213900_arrays[] = {{a288_i8, 288, I8, 'a'}, {b288_i8, 288, I8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch last_match_of_many.
NOINLINE int8_t vector_loops_67467904(int8_t x) {
  int8_t last = 7;
  for (int32_t i = 0; i < 254; i++) {
    int8_t v = b288_i8[i];
    last = a288_i8[i] == x ? v : last;
  }
  return last;
}
static const uint64_t vector_loops_67467904_inputs[] = {
    0x7531f2b3c36aa8df, 38, 127,
    0xabf7c0ce0e4c67e6, 126, 3,
    0x195106492de2675e, 135, -127,
    0x24a069cc6a6a2aa4, 114, 0,
    0x21b3a6e4dbcb6b97, 223, -2,
    0x24918b6d9f0188a1, 164, 1,
    0xc043ada2016e2629, 182, 48,
    0x3d7ffa40c64e907a, 197, 7,
};
static const uint64_t vector_loops_67467904_palette[] = {1, 3, 255, 1, 1, -3, 127, 127};
static const struct Array vector_loops_67467904_arrays[] = {{a288_i8, 288, I8, 'a'}, {b288_i8, 288, I8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch load_needs_its_guard.
NOINLINE int32_t vector_loops_12119734(uint8_t *p, int32_t live) {
  uint8_t *q = live ? p : (uint8_t *)0;
  int64_t t = 0;
  if (live) {
    t = 0;
  } else {
    t = 0x100000000000ll;
  }
  int64_t far = t;
  for (int32_t i = 0; i < 32; i++) {
    uint8_t v = p[i];
    if (c32_u8[i] & live)
      v += p[i];
    o32_u8[i] = v;
  }
  return 0;
}
static const uint64_t vector_loops_12119734_inputs[] = {
    0x23f24e2d9caa7d51, 15, 1, 1,
    0x74f46f821478cb22, 216, 3, 0,
    0x39579b07b4264f5a, 132, 0, 1,
    0x99e31bd65fcf1860, 194, 3, 0,
    0xa6355f679e4ec249, 153, 1, 0,
    0x9c821081027fd1bd, 84, 1, 0,
    0x36866c9e080fa5a5, 221, 3, 1,
    0xbbc547d36aa8b6fc, 218, 3, 1,
};
static const uint64_t vector_loops_12119734_palette[] = {8, 201, 21, 55, 255, 0xfffdffffffffffe0, -1, 1};
static const struct Array vector_loops_12119734_arrays[] = {{a72_u8, 72, U8, 'a'}, {c32_u8, 32, U8, 'c'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

// From the sketch load_needs_its_guard.
NOINLINE int32_t vector_loops_26572684(uint8_t *p, int32_t live) {
  uint8_t *q = live ? p : (uint8_t *)0;
  int64_t t = 0;
  if (live) {
    t = 0;
  } else {
    t = 0x100000000000ll;
  }
  int64_t far = t;
  for (int32_t i = 0; i < 32; i++) {
    uint8_t v = p[i];
    if (c32_u8[i] & live)
      v += q[i];
    o32_u8[i] = v;
  }
  return 0;
}
static const uint64_t vector_loops_26572684_inputs[] = {
    0x23f24e2d9caa7d51, 15, 1, 1,
    0x74f46f821478cb22, 216, 3, 0,
    0x39579b07b4264f5a, 132, 0, 1,
    0x99e31bd65fcf1860, 194, 3, 0,
    0xa6355f679e4ec249, 153, 1, 0,
    0x9c821081027fd1bd, 84, 1, 0,
    0x36866c9e080fa5a5, 221, 3, 1,
    0xbbc547d36aa8b6fc, 218, 3, 1,
};
static const uint64_t vector_loops_26572684_palette[] = {8, 201, 21, 55, 255, 0xfffdffffffffffe0, -1, 1};
static const struct Array vector_loops_26572684_arrays[] = {{a72_u8, 72, U8, 'a'}, {c32_u8, 32, U8, 'c'}, {o32_u8, 32, U8, 'o'}, {0}};

#if defined ALL
// From the sketch load_needs_its_guard.
NOINLINE int32_t vector_loops_3224057(uint8_t *p, int32_t live) {
  uint8_t *q = live ? p : (uint8_t *)0;
  int64_t t = 0;
  if (live) {
    t = 0;
  } else {
    t = 0x100000000000ll;
  }
  int64_t far = t;
  for (int32_t i = 0; i < 32; i++) {
    uint8_t v = p[i];
    if (c32_u8[i] & live)
      v += a72_u8[i + far];
    o32_u8[i] = v;
  }
  return 0;
}
static const uint64_t vector_loops_3224057_inputs[] = {
    0x1b37dd5826d43a67, 15, 1, 1,
    0x74f46f821478cb22, 216, 3, 0,
    0xbcb20a3497d6b7dc, 221, 3, 1,
    0x39579b07b4264f5a, 132, 0, 1,
    0x99e31bd65fcf1860, 194, 3, 0,
    0xa6355f679e4ec249, 153, 1, 0,
    0x9c821081027fd1bd, 84, 1, 0,
    0xc2c7e10ebb757696, 218, 3, 1,
};
static const uint64_t vector_loops_3224057_palette[] = {8, 201, 21, 55, 255, 0xfffdffffffffffe0, -1, 1};
static const struct Array vector_loops_3224057_arrays[] = {{a72_u8, 72, U8, 'a'}, {c32_u8, 32, U8, 'c'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch loaded_ahead_in_copies.
NOINLINE int32_t vector_loops_2365455(void) {
  for (int32_t i = 0; i < 32; i++) {
    uint64_t v = a112_u64[3 * (i + 5)];
    a112_u64[3 * i] = b32_u8[i];
    a112_u64[3 * i + 1] = v;
    a112_u64[3 * i + 2] = a112_u64[3 * i + 4];
    b32_u8[i] = v;
  }
  return 0;
}
static const uint64_t vector_loops_2365455_inputs[] = {
    0xdae51551102dd395, 189,
    0x48b5c9e210aceb79, 49,
    0xa79be4f2d4a2faae, 86,
    0x280fff1640ec067d, 173,
    0x330b92d58d32c6cd, 66,
    0x1f9a2286869dcebb, 212,
    0xc84012d16dedd2de, 149,
    0x3738a5b0a39c620d, 235,
};
static const uint64_t vector_loops_2365455_palette[] = {3, 128, 0, 0, 255, -1, 127, 203};
static const struct Array vector_loops_2365455_arrays[] = {{a112_u64, 112, U64, 'a'}, {b32_u8, 32, U8, 'b'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch masked_store.
NOINLINE int32_t vector_loops_12768(void) {
  for (int32_t i = 0; i < 32; i++) {
    double v = a64_double[i];
    if (c64_i64[i] >= 1)
      o72_double[i] = v;
    if (c64_i64[i + 32] > 1)
      o72_double[i + 32] = v;
  }
  return 0;
}
static const uint64_t vector_loops_12768_inputs[] = {
    0x2a847948f18d7dd6, 33,
    0x6f8505511b754d14, 173,
    0x41d154b2609030e0, 193,
    0x12d0592ea7baa422, 115,
    0x3a6ed6dd6255fd53, 7,
    0x74649e16f757a5d1, 121,
    0x922cd18dc2911056, 58,
    0x192e995e0a300ea6, 27,
};
static const uint64_t vector_loops_12768_palette[] = {31, 14, -1, -2, 0, 33, -32, 0};
static const struct Array vector_loops_12768_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {c64_i64, 64, I64, 'c'}, {o72_double, 72, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch masked_store.
NOINLINE int32_t vector_loops_13742453(void) {
  for (int32_t i = 0; i < 32; i++) {
    double v = a64_double[i];
    if (c64_i64[i] >= 1)
      o72_double[i] = v;
    if (c64_i64[i] >= 1)
      o72_double[i + 32] = 3;
  }
  return 0;
}
static const uint64_t vector_loops_13742453_inputs[] = {
    0x68afbfce2c9b2cf7, 75,
    0xd0afd1e325954d14, 173,
    0x5bbd7ee44f84cc5d, 193,
    0xfc47538e5348acf2, 115,
    0x9a105120da5d4a89, 7,
    0x1f99efb7f927e804, 121,
    0x9cc2c1754ec57dd6, 33,
    0xca074631b86b1056, 58,
};
static const uint64_t vector_loops_13742453_palette[] = {33, -1, 3, 7, 0x8000000000000001, 32, 0, -1};
static const struct Array vector_loops_13742453_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {c64_i64, 64, I64, 'c'}, {o72_double, 72, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch masked_store.
NOINLINE int32_t vector_loops_64355279(void) {
  for (int32_t i = 0; i < 32; i++) {
    double v = a64_double[i];
    if (c64_i64[i] >= 1)
      o72_double[i] = v;
  }
  return 0;
}
static const uint64_t vector_loops_64355279_inputs[] = {
    0xb793483b0c957dd6, 33,
    0x837de50a448d4d14, 173,
    0x23aac39c34ac30e0, 193,
    0xb3000609b8c52422, 115,
    0x718cd53d974cfd53, 7,
    0x1a1f4af09b7aa5d1, 121,
    0x32656e1390589056, 58,
    0x4f242b4874500ea6, 27,
};
static const uint64_t vector_loops_64355279_palette[] = {31, 14, -1, -2, 0, 33, -32, 0};
static const struct Array vector_loops_64355279_arrays[] = {{a64_double, 64, DOUBLE, 'a'}, {c64_i64, 64, I64, 'c'}, {o72_double, 72, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch masks_of_two_widths.
NOINLINE int32_t vector_loops_7218558(int32_t x) {
  for (int32_t i = 0; i < 32; i++) {
    bool p = a32_float[i] != 3;
    bool q = b32_double[i];
    o32_u32[i] = p == q ? 5 : o32_u32[i];
  }
  return 0;
}
static const uint64_t vector_loops_7218558_inputs[] = {
    0xf431a7b2ab9162c9, 201, 0,
    0x1b7c178f892ec27a, 101, -1,
    0xa1d3d4c0dd9959ba, 202, 5,
    0xea56f6fb5d55ae79, 190, -1,
    0x742b014727921347, 237, 9,
    0x749ace52465b1a6c, 140, -1,
    0x2923726bfce11a6c, 144, -3,
    0x749ace52465b1a6c, 188, 1,
};
static const uint64_t vector_loops_7218558_palette[] = {32, 32766, 1, 8, 0x36e66451, 0xffffffff, 0, 0xffffffff};
static const struct Array vector_loops_7218558_arrays[] = {{a32_float, 32, FLOAT, 'a'}, {b32_double, 32, DOUBLE, 'b'}, {o32_u32, 32, U32, 'o'}, {0}};
#endif

// From the sketch neighbours_by_narrow_subscripts.
NOINLINE int32_t vector_loops_40803670(uint8_t x) {
  uint32_t *p = a264_u32 + 128;
  int8_t k = x | 128;
  o8_u32[0] = p[k] + 1;
  o8_u32[1] = p[(int8_t)(k + 1)] + 2;
  uint32_t t = p[(int8_t)(k + 2)] + 3;
  o8_u32[2] = t;
  o8_u32[3] = p[(int8_t)(k + 3)] + 4;
  return 0;
}
static const uint64_t vector_loops_40803670_inputs[] = {
    0x16008118f7cddaec, 134, 129,
    0xc00c24a1a33948a3, 83, 124,
    0x95c92483cd494fa0, 117, 127,
    0x83deedb52c9782b6, 98, 254,
    0xb2dbebbaae32c338, 140, 125,
    0x1666fe4d0b0fa634, 84, 128,
    0xb3e3c769cc81936c, 102, 125,
    0xa616f71c0ef49012, 198, 127,
    0xae8ae4d217a886df, 89, 126,
    0xfab4aea8f66c93d8, 205, 1,
    0x12d328c842222fcf, 114, 124,
    0x45246b2424a4f987, 125, 129,
};
static const uint64_t vector_loops_40803670_palette[] = {1, 4, 11, 1, 383, 1, 129, 0xffffffff};
static const struct Array vector_loops_40803670_arrays[] = {{a264_u32, 264, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};

// From the sketch outer_loop_in_lanes.
NOINLINE int32_t vector_loops_645121(int32_t k) {
  for (int32_t i = 0; i < 20; i++) {
    uint32_t r = v24_u32[i];
    for (int32_t j = 0; j < k; j++)
      r -= m8x24_u32[j][i];
    v24_u32[i + 1] = r;
  }
  return 0;
}
static const uint64_t vector_loops_645121_inputs[] = {
    0x2b5de345d3c2c5f5, 111, 4,
    0x8d77b517bd40ef51, 216, 3,
    0x7735438cbf5ad9b6, 151, 1,
    0xed6d7a8961d5b3df, 232, 6,
    0x3d9216373753083f, 116, 5,
    0x1efe9a2e9886eaf, 112, 3,
    0x9626a0d51520be45, 177, 5,
    0xe37e129675f19c19, 219, 4,
};
static const uint64_t vector_loops_645121_palette[] = {0x1400000, 0xfffffffffebfffff, 6, 4, 0xa80bc700, 5, 0, 0};
static const struct Array vector_loops_645121_arrays[] = {{m8x24_u32, 192, U32, 'm'}, {v24_u32, 24, U32, 'v'}, {0}};

#if defined ALL
// From the sketch outer_loop_in_lanes.
NOINLINE int32_t vector_loops_68602927(int32_t k) {
  for (int32_t i = 0; i < 20; i++) {
    uint32_t r = v24_u32[i];
    for (int32_t j = 0; j < (i & 3) + 1; j++)
      r -= m8x24_u32[j][i];
    o24_u32[i] = r;
  }
  return 0;
}
static const uint64_t vector_loops_68602927_inputs[] = {
    0xeb96333577d9a52d, 111, 4,
    0xcd4e9276380e655b, 112, 3,
    0xc4f3765c2e8530c, 216, 3,
    0x18793f29035cf8c9, 232, 6,
    0xef4dc46e4edc9d5f, 116, 5,
    0x8e9d6c4be93ca9f0, 177, 5,
    0x46b83116bdaddc4d, 151, 1,
    0x67a93862f8250b6a, 219, 4,
};
static const uint64_t vector_loops_68602927_palette[] = {59, -60, 6, 4, 0xa80bc700, 5, 0, 0};
static const struct Array vector_loops_68602927_arrays[] = {{m8x24_u32, 192, U32, 'm'}, {o24_u32, 24, U32, 'o'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

#if defined ALL
// From the sketch outer_loop_in_lanes.
NOINLINE int32_t vector_loops_83903258(int32_t k) {
  for (int32_t i = 0; i < 20; i++) {
    uint32_t r = v24_u32[i];
    for (int32_t j = 0; j < k; j++) {
      r -= m8x24_u32[j][i];
      m8x24_u32[j][i + 1] = r;
    }
    o24_u32[i] = r;
  }
  return 0;
}
static const uint64_t vector_loops_83903258_inputs[] = {
    0xdfa8c2f29fe642d0, 177, 5,
    0x50759250e1776523, 111, 4,
    0x9361f8e1c1c2a101, 151, 1,
    0x88c2740292054fa, 216, 3,
    0xc1d60c5361436a39, 232, 6,
    0x6cdf3aa0364dadf4, 116, 5,
    0x5e0570ca7d1b54c8, 112, 3,
    0x9311de1eeedeacb, 219, 4,
};
static const uint64_t vector_loops_83903258_palette[] = {0x1400000, 0xfffffffffebfffff, 6, 4, 0xa80bc700, 5, 0, 0};
static const struct Array vector_loops_83903258_arrays[] = {{m8x24_u32, 192, U32, 'm'}, {o24_u32, 24, U32, 'o'}, {v24_u32, 24, U32, 'v'}, {0}};
#endif

// From the sketch outer_loop_in_lanes.
NOINLINE int32_t vector_loops_87127317(int32_t k) {
  for (int32_t i = 0; i < 20; i++) {
    uint32_t r = v24_u32[i];
    for (int32_t j = 0; j < k; j++)
      r -= m8x24_u32[j][i];
    o24_u32[i] = r;
  }
  return 0;
}
static const uint64_t vector_loops_87127317_inputs[] = {
    0x1991d7cb24010bf6, 111, 4,
    0xb0d3f1cea332f14b, 151, 1,
    0xbc8079f0fd276d0, 216, 3,
    0xfc98afb4cb85eeda, 232, 6,
    0xa7edba8b60d37418, 116, 5,
    0xc49736ea833ef8d9, 112, 3,
    0xea1b22a1f9a2fd83, 177, 5,
    0xcc1aad3859f7024f, 219, 4,
};
static const uint64_t vector_loops_87127317_palette[] = {0x1400000, 0xfffffffffebfffff, 6, 4, 0xa80bc700, 5, 0, 0};
static const struct Array vector_loops_87127317_arrays[] = {{m8x24_u32, 192, U32, 'm'}, {o24_u32, 24, U32, 'o'}, {v24_u32, 24, U32, 'v'}, {0}};

#if defined ALL
// From the sketch overflow_needs_its_guard.
NOINLINE int32_t vector_loops_3622611(int32_t x) {
  for (int32_t i = 0; i < 32; i++) {
    int32_t v = a32_i32[i];
    int32_t r = 0;
    if (v > -99 && v < 99)
      r = v * 0x1000;
    o32_i32[i] = r ^ ((int32_t)((uint32_t)v * 0x1000) / 0x1000);
  }
  return 0;
}
static const uint64_t vector_loops_3622611_inputs[] = {
    0x68b0d0bcccef0920, 195, -100,
    0x1bcf0a1e33272b40, 78, 0,
    0xb912eda4ad1b6fc0, 25, 6,
    0xbd43ffbfe771e760, 53, 0x478552b9,
    0xa8f8aa70035f29a0, 123, 8,
    0x5927ff114812ce20, 234, -1,
    0xcf0988a480053880, 109, 0xffffffff80000000,
    0xa4d417b300ec9760, 197, 0xffffffffdc488f03,
};
static const uint64_t vector_loops_3622611_palette[] = {-2, 216, -100, -3, 0xbb794638, 8, 3168, 1};
static const struct Array vector_loops_3622611_arrays[] = {{a32_i32, 32, I32, 'a'}, {o32_i32, 32, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_known_in_advance.
NOINLINE int32_t vector_loops_8755927(void) {
  for (int32_t i = 0; i < 32; i++)
    a136_u16[i + 62] = a136_u16[32 - i] + 1;
  return 0;
}
static const uint64_t vector_loops_8755927_inputs[] = {
    0xb4a8300d5536f1e9, 93,
    0xa658c23315e9f335, 61,
    0x6a58d71e811efc91, 51,
    0x41a02138cfa579b1, 56,
    0xef45b6fbe8f594c1, 201,
    0x6c1705d86802b407, 4,
    0xa7a2b1533c81baa4, 128,
    0x715850bbdf0e2255, 23,
};
static const uint64_t vector_loops_8755927_palette[] = {32768, 33, 62, 17264, 0x7fffffffffffffff, 6, -3, -1};
static const struct Array vector_loops_8755927_arrays[] = {{a136_u16, 136, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_of_rows.
NOINLINE int32_t vector_loops_15117241(int32_t r, int32_t s, int32_t j, int32_t k) {
  for (int32_t i = 0; i < 32; i++)
    m3x40_u32[r][i + 1] = m3x40_u32[r][i + k] + m3x40_u32[s][i + 3];
  return 0;
}
static const uint64_t vector_loops_15117241_inputs[] = {
    0xc5d6a9834527fe5b, 111, 1, 1, 0, 1,
    0x69ad69e03fc848d2, 93, 0, 0, 3, 8,
    0xc10fc4f2eb7830a6, 5, 1, 1, 1, 0,
    0x2aad1c201a197d3f, 111, 1, 1, 2, 3,
    0x9f0acd9b9dbd4a33, 48, 0, 1, 0, 1,
    0x73a1fc2fa803eac5, 221, 0, 0, 2, 1,
    0xd6c287c358b96509, 2, 1, 1, 8, 2,
    0xf937a75367a103c7, 114, 1, 0, 0, 1,
};
static const uint64_t vector_loops_15117241_palette[] = {1056, 0xd2bb0c29, 0xa1fc7777, 0x7fffffff, 0xffffffff80000000, 9, 10, -33};
static const struct Array vector_loops_15117241_arrays[] = {{m3x40_u32, 120, U32, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_of_rows.
NOINLINE int32_t vector_loops_19086262(int32_t r, int32_t s, int32_t j, int32_t k) {
  for (int32_t i = 0; i < 32; i++)
    m3x40_u32[r][i + 1] = m3x40_u32[s][i + k] + 1;
  return 0;
}
static const uint64_t vector_loops_19086262_inputs[] = {
    0x9be87e4fdbe8aa4c, 111, 1, 1, 2, 3,
    0x1e63e4f2dd463e50, 174, 0, 0, 2, 0,
    0x4e943d780986e337, 48, 0, 1, 0, 1,
    0x4f42fba241f0a679, 2, 1, 1, 8, 2,
    0xab8c848037acbf9, 5, 1, 1, 1, 0,
    0xb355cd0d00bef9cf, 221, 0, 0, 2, 1,
    0xece85eb14d663a88, 114, 1, 0, 0, 1,
    0x361b553106f72b68, 111, 1, 1, 0, 1,
};
static const uint64_t vector_loops_19086262_palette[] = {3, 0xd2bb0c29, 0xa1fc7777, 0x7fffffff, 0xffffffff80000000, 0x1fffffffff, 0x2000000000, -32};
static const struct Array vector_loops_19086262_arrays[] = {{m3x40_u32, 120, U32, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_of_rows.
NOINLINE int32_t vector_loops_7405518(int32_t r, int32_t s, int32_t j, int32_t k) {
  for (int32_t i = 0; i < 32; i++)
    m3x40_u32[r][i + 1] = m3x40_u32[1][i + k] + m3x40_u32[s][i + 3];
  return 0;
}
static const uint64_t vector_loops_7405518_inputs[] = {
    0xc5d6a9834527fe5b, 111, 1, 1, 0, 1,
    0xb7dfa55804192718, 93, 0, 0, 3, 8,
    0xc10fc4f2eb7830a6, 5, 1, 1, 1, 0,
    0x2aad1c201a197d3f, 111, 1, 1, 2, 3,
    0x75787d25296e7c4, 48, 0, 1, 0, 1,
    0x82fbab5de3c45c53, 221, 0, 0, 2, 1,
    0xd6c287c358b96509, 2, 1, 1, 8, 2,
    0xf937a75367a103c7, 114, 1, 0, 0, 1,
};
static const uint64_t vector_loops_7405518_palette[] = {1056, 0xd2bb0c29, 0xa1fc7777, 0x7fffffff, 0xffffffff80000000, 9, 10, -33};
static const struct Array vector_loops_7405518_arrays[] = {{m3x40_u32, 120, U32, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_of_rows.
NOINLINE int32_t vector_loops_93200012(int32_t r, int32_t s, int32_t j, int32_t k) {
  for (int32_t i = 0; i < 32; i++)
    m3x40_u32[r][i + 1] = m3x40_u32[r][i + k] + 1;
  return 0;
}
static const uint64_t vector_loops_93200012_inputs[] = {
    0x9be87e4fdbe8aa4c, 111, 1, 1, 2, 3,
    0x1e63e4f2dd463e50, 174, 0, 0, 2, 0,
    0x25be136554ad45a6, 48, 0, 1, 0, 1,
    0x4f42fba241f0a679, 2, 1, 1, 8, 2,
    0xab8c848037acbf9, 5, 1, 1, 1, 0,
    0xb355cd0d00bef9cf, 221, 0, 0, 2, 1,
    0x8d577acb754f2c67, 114, 1, 0, 0, 1,
    0x361b553106f72b68, 111, 1, 1, 0, 1,
};
static const uint64_t vector_loops_93200012_palette[] = {3, 0xd2bb0c29, 0xa1fc7777, 0x7fffffff, 0xffffffff80000000, 0x1fffffffff, 0x2000000000, -32};
static const struct Array vector_loops_93200012_arrays[] = {{m3x40_u32, 120, U32, 'm'}, {0}};
#endif

// From the sketch overlap_tested_at_run_time.
NOINLINE int32_t vector_loops_10953166(uint16_t *p, uint16_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[i] += q[-i] + 1;
  return 0;
}
static const uint64_t vector_loops_10953166_inputs[] = {
    0xae9dc1ee94defd2b, 117, 32, 39,
    0xfd52706d840c07ea, 55, 33, 41,
    0x7703e186954e3043, 220, 32, 40,
    0xefc5625788de2bf5, 158, 40, 33,
    0xaef0c207fc115242, 83, 32, 33,
    0x874c68e661d7e686, 63, 40, 34,
    0x96599d456296481e, 239, 48, 32,
    0x3a50a6cb09c73cf, 28, 35, 39,
};
static const uint64_t vector_loops_10953166_palette[] = {32767, 0, 1, 32767, 9, 63, -63, 32768};
static const struct Array vector_loops_10953166_arrays[] = {{a112_u16, 112, U16, 'a'}, {0}};

#if defined ALL
// From the sketch overlap_tested_at_run_time.
NOINLINE int32_t vector_loops_19015767(uint16_t *p, uint16_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[i] += q[i] + 1;
  return 0;
}
static const uint64_t vector_loops_19015767_inputs[] = {
    0x3fe6b4670999f24f, 165, 33, 36,
    0xa94a4d3e9687ab9f, 55, 33, 41,
    0x2d65fd789a2c7722, 220, 32, 40,
    0x4efdfc092a065317, 117, 32, 39,
    0x438e529272626853, 158, 40, 33,
    0x1ff18d123c1afa31, 83, 32, 33,
    0xb3956d3f420c95dc, 63, 40, 34,
    0x7569f87ab7d8410f, 239, 48, 32,
};
static const uint64_t vector_loops_19015767_palette[] = {32767, 0, 1, 32767, 9, 63, -63, 32768};
static const struct Array vector_loops_19015767_arrays[] = {{a112_u16, 112, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_tested_at_run_time.
NOINLINE int32_t vector_loops_57854701(uint16_t *p, uint16_t *q) {
  for (int32_t i = 0; i < 32; i++) {
    p[-i] = 3;
    p[-i] = q[-i] + 1;
  }
  return 0;
}
static const uint64_t vector_loops_57854701_inputs[] = {
    0x1e7bfd4b6ab505ea, 159, 41, 36,
    0xc5942c56309e89bc, 202, 39, 39,
    0xa97fcd039ebb5ff8, 105, 33, 33,
    0x6605306eb12731c8, 211, 34, 35,
    0x2964a674a2d9f004, 217, 48, 33,
    0xde3286570ce65890, 95, 33, 36,
    0xf283b2762808615c, 88, 48, 32,
    0x70ebbd00c19fcf57, 36, 33, 39,
};
static const uint64_t vector_loops_57854701_palette[] = {9, 98, 5, -2, 0, 45352, -3, 0};
static const struct Array vector_loops_57854701_arrays[] = {{a112_u16, 112, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_tested_at_run_time.
NOINLINE int32_t vector_loops_635990(uint16_t *p, uint16_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[-i] = q[-i] + q[-i - 9];
  return 0;
}
static const uint64_t vector_loops_635990_inputs[] = {
    0x2623a598481d7eec, 153, 48, 48,
    0xa8aec5a989b97bd6, 160, 32, 48,
    0xb5b6392ee954c8d5, 222, 40, 48,
};
static const uint64_t vector_loops_635990_palette[] = {9, 296, 5, -2, 0, 45352, -3, 0};
static const struct Array vector_loops_635990_arrays[] = {{a112_u16, 112, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_tested_at_run_time.
NOINLINE int32_t vector_loops_80280797(uint16_t *p, uint16_t *q) {
  for (int32_t i = 0; i < 32; i++) {
    p[i] += q[i] + 1;
    q[i] = i;
  }
  return 0;
}
static const uint64_t vector_loops_80280797_inputs[] = {
    0x1619bd4c563500d, 63, 40, 34,
    0x7d41081687b37c3b, 55, 33, 41,
    0x7037789ac8c1f756, 220, 32, 40,
    0xbf2aded0556f017c, 117, 32, 39,
    0x20e16868d83ea0cd, 158, 40, 33,
    0x63a98e08ebcf25b5, 83, 32, 33,
    0x50833d8c1118041e, 239, 48, 32,
    0xfc913e3d9012739d, 28, 35, 39,
};
static const uint64_t vector_loops_80280797_palette[] = {32767, 0, 1, 32767, 9, 63, -63, 32768};
static const struct Array vector_loops_80280797_arrays[] = {{a112_u16, 112, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch overlap_tested_at_run_time.
NOINLINE int32_t vector_loops_82461812(uint16_t *p, uint16_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[i] += q[i] + q[i + 1];
  return 0;
}
static const uint64_t vector_loops_82461812_inputs[] = {
    0xe47ef4f43996bb7a, 117, 32, 39,
    0xc5d36484894c8ed7, 55, 33, 41,
    0x7dd8e38e2e7da591, 220, 32, 40,
    0x3e2521c7078cae13, 158, 40, 33,
    0x6a195b9042f88ba6, 83, 32, 33,
    0x26aa204fd82ae2d7, 63, 40, 34,
    0x92609d1350f33982, 239, 48, 32,
    0x600b1e44f8ddb270, 28, 35, 39,
};
static const uint64_t vector_loops_82461812_palette[] = {32767, 0, 1, 32767, 9, 63, -63, 32768};
static const struct Array vector_loops_82461812_arrays[] = {{a112_u16, 112, U16, 'a'}, {0}};
#endif

// From the sketch overlap_tested_at_run_time.
NOINLINE int32_t vector_loops_9475935(uint16_t *p, uint16_t *q) {
  for (int32_t i = 0; i < 32; i++)
    p[i] += q[0] + 1;
  return 0;
}
static const uint64_t vector_loops_9475935_inputs[] = {
    0x3f72ec76da0be47d, 165, 33, 36,
    0x225323105046583d, 220, 32, 40,
    0x2e690fbe7ef56fed, 55, 33, 41,
    0xb278271b9e6247b5, 63, 40, 34,
    0x8fb5aaa900decbc7, 83, 32, 33,
    0x5787999ca31cbfc2, 117, 32, 39,
    0x8d0a87fad6cb078b, 158, 40, 33,
    0xc2e08cf1ff70be24, 239, 48, 32,
};
static const uint64_t vector_loops_9475935_palette[] = {32767, 0, 1, 32767, 9, 63, -63, 32768};
static const struct Array vector_loops_9475935_arrays[] = {{a112_u16, 112, U16, 'a'}, {0}};

#if defined ALL
// From the sketch product_of_two_signs.
NOINLINE int32_t vector_loops_4471230(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i32[i] = a32_i8[i] * b32_u16[i];
  return 0;
}
static const uint64_t vector_loops_4471230_inputs[] = {
    0xe3f14827422cd489, 21,
    0xf567f7cc907a24a0, 205,
    0x80ca0931c0fd108b, 165,
    0x106d3ccf7fc020b7, 12,
    0xad23a4f192667c34, 96,
    0xdf5a3da0031d285f, 186,
    0xb9739a5a98263661, 157,
    0x5419cb00080adffe, 149,
};
static const uint64_t vector_loops_4471230_palette[] = {0x4e6493c9, 0x7ffffffe, 0x644e2828, 1, 0xc2f22280, 48904, 0, 1};
static const struct Array vector_loops_4471230_arrays[] = {{a32_i8, 32, I8, 'a'}, {b32_u16, 32, U16, 'b'}, {o32_i32, 32, I32, 'o'}, {0}};
#endif

// From the sketch product_of_two_signs.
NOINLINE int32_t vector_loops_5377945(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_u32[i] = (uint32_t)a32_u16[i] * b32_i8[i];
  return 0;
}
static const uint64_t vector_loops_5377945_inputs[] = {
    0xf66deef6a0a9f540, 9,
    0x6b6059b4cdbb6eb7, 17,
    0xe2502a6b49ca0a3a, 183,
    0xad2f57a8edc00b68, 169,
    0xecbba9bcf981938d, 214,
    0x2b753735e18b93a3, 114,
    0x65a2c67406d1cd8b, 0,
    0xe14a0a38b3fc6dcf, 215,
};
static const uint64_t vector_loops_5377945_palette[] = {7, 1, 32768, 202, -2, 32768, -1, 20303};
static const struct Array vector_loops_5377945_arrays[] = {{a32_u16, 32, U16, 'a'}, {b32_i8, 32, I8, 'b'}, {o32_u32, 32, U32, 'o'}, {0}};

#if defined ALL
// From the sketch product_of_two_signs.
NOINLINE int32_t vector_loops_56982449(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_u32[i] = (uint32_t)a32_i8[i] * b32_u16[i];
  return 0;
}
static const uint64_t vector_loops_56982449_inputs[] = {
    0xcc23bcb7056e0a3a, 183,
    0x6b6059b4cdbb6eb7, 17,
    0x661c8383391fb8a3, 114,
    0xecbba9bcf981938d, 214,
    0x8833422337070c8b, 0,
    0x89e0d01202a6f540, 9,
    0xe14a0a38b3fc6dcf, 215,
    0xe3276698493b1982, 169,
};
static const uint64_t vector_loops_56982449_palette[] = {7, 1, 128, 51880, -2, 128, -1, 79};
static const struct Array vector_loops_56982449_arrays[] = {{a32_i8, 32, I8, 'a'}, {b32_u16, 32, U16, 'b'}, {o32_u32, 32, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_of_two_signs.
NOINLINE int32_t vector_loops_98950411(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_u32[i] = (uint32_t)a32_i16[i] * b32_i16[i];
  return 0;
}
static const uint64_t vector_loops_98950411_inputs[] = {
    0x66704a7232f50a3a, 183,
    0x6b6059b4cdbb6eb7, 17,
    0x60da406464214302, 169,
    0x8572a80c05f209a3, 114,
    0xecbba9bcf981938d, 214,
    0xbb14da5dced8768b, 0,
    0x65577a004455f540, 9,
    0xe14a0a38b3fc6dcf, 215,
};
static const uint64_t vector_loops_98950411_palette[] = {7, 1, 32768, 51880, -2, 32768, -1, 20303};
static const struct Array vector_loops_98950411_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_u32, 32, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch restrict_and_itself.
NOINLINE int32_t vector_loops_1981114(uint64_t *restrict p, uint64_t *restrict p_b, int64_t k) {
  for (int32_t i = 0; i < 32; i++)
    p[i + k] = p_b[i] + p_b[i + 1];
  return 0;
}
static const uint64_t vector_loops_1981114_inputs[] = {
    0xad9fcaf541e5fe35, 93, 1, 3, 0,
    0xa8db12ef0844367d, 15, 0, 0, 2,
    0x642c4de5abe82370, 122, 0, 2, 1,
    0x6eacb33a8aa73c3f, 186, 0, 1, 3,
    0x3a0a5bd95f4c5400, 155, 1, 2, 1,
    0x9f520659d7da55d1, 125, 2, 3, 9,
    0xd56ef624fe6b2ecf, 72, 3, 1, 1,
    0x71deab2fb1695f52, 78, 1, 0, 1,
};
static const uint64_t vector_loops_1981114_palette[] = {-1, 0xc41f6a3cd394faad, 0xfffffffff0000000, 63, 0x7fffffffffffffff, 3, 0, 0};
static const struct Array vector_loops_1981114_arrays[] = {{a80_u64, 80, U64, 'a'}, {b80_u64, 80, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch restrict_and_itself.
NOINLINE int32_t vector_loops_645616(uint32_t *restrict p, uint32_t *restrict p_b, int64_t k) {
  for (int32_t i = 0; i < 32; i++)
    p[i + 1] = p[i] + p_b[i + 1];
  return 0;
}
static const uint64_t vector_loops_645616_inputs[] = {
    0xff4eb821c33cf8fd, 231, 2, 1, 0,
    0x55f1104ff70cef0e, 200, 2, 3, 0,
    0xf0c4e98820db2f4c, 188, 3, 0, 3,
    0xb060c0eed9b067d1, 39, 3, 0, 3,
    0x633f3b4a45d8682d, 169, 3, 3, 3,
    0x1b68ff438e202a79, 4, 0, 0, 1,
    0xe1557f99e35b925a, 160, 1, 3, 2,
    0x9c9bd0f5bbeb1c0e, 91, 0, 3, 1,
};
static const uint64_t vector_loops_645616_palette[] = {32, -3, 0, 33, 0x40000001, 0xf427581f, 0xfffffffe, 1};
static const struct Array vector_loops_645616_arrays[] = {{a80_u32, 80, U32, 'a'}, {b80_u32, 80, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch restrict_and_itself.
NOINLINE int32_t vector_loops_94419(uint32_t *restrict p, uint32_t *restrict p_b, int64_t k) {
  for (int32_t i = 0; i < 32; i++)
    p[i + 1] = p[3] + p_b[i + 1];
  return 0;
}
static const uint64_t vector_loops_94419_inputs[] = {
    0x2f2611b19e35d34a, 42, 2, 1, 1,
    0x32ef3c8d9003310a, 161, 3, 2, 0,
    0x9ffca892c682194c, 104, 1, 2, 0,
    0x4f92254c37bf8004, 86, 2, 2, 2,
    0x8df45a383fd4ff54, 113, 2, 2, 3,
    0x41c8abb2dd360066, 44, 1, 1, 9,
    0x69247cd4ea2941d9, 239, 1, 0, 3,
    0x756319d8c87accbc, 144, 0, 3, 1,
};
static const uint64_t vector_loops_94419_palette[] = {3, 0x7fffffff, 0xfffffffe, -32, 2, 4, 0xfffffffe, 2};
static const struct Array vector_loops_94419_arrays[] = {{a80_u32, 80, U32, 'a'}, {b80_u32, 80, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch rounded_high_half.
NOINLINE int32_t vector_loops_15370911(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_u16[i] = ((((int32_t)a32_u16[i] * b32_u16[i]) >> 14) + 1) >> 1;
  return 0;
}
static const uint64_t vector_loops_15370911_inputs[] = {
    0xc65150fb1c643154, 227,
    0xeb87f931ab13b8e9, 226,
    0, 8,
    0x7a929ecbaf94606a, 238,
    0x3dcbcd1c078421be, 2,
    0x86cbc4db98217170, 94,
    0xf6b809561f4f08df, 113,
    0x57119411e65103f, 172,
};
static const uint64_t vector_loops_15370911_palette[] = {7, 0, -1, 65534, 3, 9, -210, 1};
static const struct Array vector_loops_15370911_arrays[] = {{a32_u16, 32, U16, 'a'}, {b32_u16, 32, U16, 'b'}, {o32_u16, 32, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch rounded_high_half.
NOINLINE int32_t vector_loops_2273656(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i16[i] = ((((int32_t)a32_i16[i] * b32_i16[i]) >> 13) + 1) >> 1;
  return 0;
}
static const uint64_t vector_loops_2273656_inputs[] = {
    0x331138c8179c16b8, 97,
    0xded30e59687ef2b9, 3,
    0x1a611e9fbb8cc19f, 72,
    0x23703de19a3e7d2e, 9,
    0xf74f7b9e251267f5, 36,
    0x2b9fb2dfc42fb7f4, 55,
    0xeb87f931ab13b8e9, 226,
    0x19ee19384d054f87, 42,
};
static const uint64_t vector_loops_2273656_palette[] = {7, 0, -1, 32766, 3, 9, -182, 1};
static const struct Array vector_loops_2273656_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i16, 32, I16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch rounded_high_half.
NOINLINE int32_t vector_loops_36242438(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i16[i] = (int16_t)((((int32_t)a32_i16[i] * b32_i16[i]) >> 14) + 1) >> 1;
  return 0;
}
static const uint64_t vector_loops_36242438_inputs[] = {
    0xe77f2f806d266693, 97,
    0x3622f96bac4a2c58, 72,
    0xded30e59687ef2b9, 3,
    0x23703de19a3e7d2e, 9,
    0x240da71bc309ce51, 36,
    0x7b3393b27328a373, 55,
    0xeb87f931ab13b8e9, 226,
    0x40830f302236cee0, 42,
};
static const uint64_t vector_loops_36242438_palette[] = {7, 0, -1, 32766, 3, 9, -210, 1};
static const struct Array vector_loops_36242438_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i16, 32, I16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch rounded_high_half.
NOINLINE int32_t vector_loops_50297162(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i16[i] = ((((int32_t)a32_i16[i] * b32_i16[i]) >> 14) + 2) >> 1;
  return 0;
}
static const uint64_t vector_loops_50297162_inputs[] = {
    0x420cbd22e534ce18, 171,
    0x16276b65edcfd63a, 79,
    0x5e451c30023555dc, 144,
    0x63c3e57909e18179, 11,
    0x6e876af183d56a0e, 195,
    0x8e838ceb2c41da1f, 65,
    0x34552b0e68e1b914, 142,
    0x2e524dd87becd180, 134,
};
static const uint64_t vector_loops_50297162_palette[] = {1, 15, 14, 32766, 32767, 44343, 126, 32};
static const struct Array vector_loops_50297162_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i16, 32, I16, 'o'}, {0}};
#endif

// From the sketch rounded_high_half.
NOINLINE int32_t vector_loops_64836645(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i16[i] = ((((int32_t)a32_i16[i] * b32_i16[i]) >> 14) + 1) >> 1;
  return 0;
}
static const uint64_t vector_loops_64836645_inputs[] = {
    0x69b2ff5320eae693, 97,
    0xded30e59687ef2b9, 3,
    0xc8e172f027aaac58, 72,
    0x23703de19a3e7d2e, 9,
    0xa84d85f354a34e51, 36,
    0x7b3393b27328a373, 55,
    0xeb87f931ab13b8e9, 226,
    0x37763478340a4ee0, 42,
};
static const uint64_t vector_loops_64836645_palette[] = {7, 0, -1, 32766, 3, 9, -210, 1};
static const struct Array vector_loops_64836645_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i16, 32, I16, 'o'}, {0}};

// From the sketch rounded_high_half.
NOINLINE int32_t vector_loops_67053098(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i32[i] = ((((int32_t)a32_i16[i] * b32_i16[i]) >> 14) + 1) >> 1;
  return 0;
}
static const uint64_t vector_loops_67053098_inputs[] = {
    0x69b2ff5320eae693, 97,
    0xded30e59687ef2b9, 3,
    0xc8e172f027aaac58, 72,
    0x23703de19a3e7d2e, 9,
    0xa84d85f354a34e51, 36,
    0x7b3393b27328a373, 55,
    0xeb87f931ab13b8e9, 226,
    0x37763478340a4ee0, 42,
};
static const uint64_t vector_loops_67053098_palette[] = {7, 0, -1, 32766, 3, 9, -210, 1};
static const struct Array vector_loops_67053098_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i32, 32, I32, 'o'}, {0}};

#if defined ALL
// From the sketch rounded_high_half.
NOINLINE int32_t vector_loops_94993385(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i16[i] = ((((int32_t)a32_i16[i] * b32_i16[i]) >> 14) + 1) >> 2;
  return 0;
}
static const uint64_t vector_loops_94993385_inputs[] = {
    0xfe310e644e28317e, 171,
    0xe7e580230339e17d, 79,
    0xa7f542921920cb4d, 144,
    0x7cb8cd362bcf48fd, 11,
    0xce755cd3f2caa6e3, 195,
    0xa77874a84e2fa1a3, 65,
    0x4d4a12cb8acf8098, 142,
    0xfaf6f2a53d236ce1, 134,
};
static const uint64_t vector_loops_94993385_palette[] = {1, 15, 14, 32766, 32767, 44343, 126, 32};
static const struct Array vector_loops_94993385_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i16, 32, I16, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch statements_across_a_branch.
NOINLINE double vector_loops_15484634(int32_t live, double x) {
  double *p = live ? a8_double : (double *)0;
  double u = a8_double[0] + 1;
  double v = a8_double[1] + 2;
  o8_double[4] = u;
  o8_double[5] = v;
  int32_t goes = HIDDEN(int32_t, "+r", live);
  if (!goes)
    return u;
  o8_double[0] = u * p[2];
  o8_double[1] = v * p[3];
  return v;
}
static double vector_loops_15484634_argument1[] = {4.0, -0.0, 65536.0, 0x1fffffffffffffp-53, 0xccccccccccccdp-53, 0x1fffffffffffffp-53, -1.0, 0xccccccccccccdp-53, 1.0, 1.0, (double)INFINITY, -0.0};
static const uint64_t vector_loops_15484634_inputs[] = {
    0xd6574277e77f4000, 175, 1, 0,
    0xa3c2343d358f8000, 116, 0, 1,
    0x9383fae69bf00000, 201, 0, 2,
    0x8ef58a6d27c03800, 138, 1, 3,
    0x914fac56d5900000, 224, 0, 4,
    0xe0230b711535c000, 210, 0, 5,
    0xd1d1cbeaef780000, 81, 1, 6,
    0x914fac56d5900000, 32, 0, 7,
    0x83704cba3ba00000, 53, 0, 8,
    0xf1a2302543900000, 233, 0, 9,
    0xd6574277e77f4000, 175, 1, 10,
    0xd6574277e77f4000, 175, 1, 11,
};
static const uint64_t vector_loops_15484634_palette[] = {0x7fffffff, -1, 0xb062c8f4, 0x4b248da7, 0, 0, 11, 2};
static const struct Array vector_loops_15484634_arrays[] = {{a8_double, 8, DOUBLE, 'a'}, {o8_double, 8, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch statements_pass_an_access.
OPAQUE int32_t vector_loops_1404318_poke(double *p) {
  p[0]++;
  p[1] = 9;
  return 0;
}
NOINLINE double vector_loops_1404318(double *p, double *q) {
  double seen = 0;
  double u = q[0];
  double v = q[1];
  p[0] = u + 1;
  v = q[1];
  p[1] = v + 2;
  double t = q[2] + 3;
  p[2] = t;
  p[3] = q[3] + 4;
  return seen;
}
static const uint64_t vector_loops_1404318_inputs[] = {
    0x337fb46ed55e0000, 2, 1, 2,
    0xae1ee2a9e15ee27d, 44, 3, 0,
    0x2a3ebbbdc7a00000, 207, 2, 3,
    0x8a642b2db9ff8000, 112, 2, 3,
    0xf23d4721546a8000, 160, 1, 3,
    0xe76d630c2964000, 6, 2, 3,
    0x7523574279c30000, 120, 0, 2,
    0xc0f775e111060000, 189, 2, 1,
    0x583527cd0b4a8000, 234, 3, 3,
    0x1388cdb9263a0000, 81, 1, 1,
    0x1856ed7922750000, 8, 1, 1,
    0xd8c1340325658000, 118, 0, 3,
};
static const uint64_t vector_loops_1404318_palette[] = {0x723d52224e71a176, 9, 0x8000000000000000, 7, 0x8000000000000000, 9, 1, 0x8000000000000000};
static const struct Array vector_loops_1404318_arrays[] = {{a12_double, 12, DOUBLE, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch statements_pass_an_access.
OPAQUE int32_t vector_loops_22645419_poke(uint32_t *p) {
  p[0]++;
  p[1] = 9;
  return 0;
}
NOINLINE uint32_t vector_loops_22645419(uint32_t *p, uint32_t *q) {
  uint32_t seen = 0;
  uint32_t u = q[0];
  p[1] = 4;
  uint32_t v = q[1];
  p[0] = u + 1;
  p[1] = v + 2;
  return seen;
}
static const uint64_t vector_loops_22645419_inputs[] = {
    0xfe80d0440110493d, 41, 3, 2,
    0x6c45dce9a8d4fccf, 229, 1, 2,
    0xa82fb998c6672e3b, 185, 0, 1,
    0x7e052604ed056932, 96, 2, 0,
    0xbefcfaf8544c2624, 127, 0, 2,
    0x17721626952adcb4, 33, 2, 3,
    0x29356132848589e9, 138, 2, 2,
    0x45615e90060c0f6e, 165, 2, 0,
    0xe12d964a59000838, 136, 0, 1,
    0xe1bf02c757877e77, 71, 2, 2,
    0x533a75443f3637ec, 104, 3, 2,
    0x32e09339372f080f, 125, 1, 1,
};
static const uint64_t vector_loops_22645419_palette[] = {0, 512, 0x54c54f46, 6, 1, -3, 3, 2049};
static const struct Array vector_loops_22645419_arrays[] = {{a12_u32, 12, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch statements_pass_an_access.
OPAQUE int32_t vector_loops_27941540_poke(uint32_t *p) {
  p[0]++;
  p[1] = 9;
  return 0;
}
NOINLINE uint32_t vector_loops_27941540(uint32_t *p, uint32_t *q) {
  uint32_t seen = 0;
  uint32_t u = q[0];
  uint32_t v = q[1];
  p[0] = u + 1;
  seen = q[0];
  p[1] = v + 2;
  return seen;
}
static const uint64_t vector_loops_27941540_inputs[] = {
    0x7935c19c67115e4e, 176, 2, 3,
    0xfa9a9edd7e01d6b, 93, 2, 1,
    0x168490b7e2c383b9, 135, 2, 2,
    0x88d7aeb97855b8ad, 127, 1, 3,
    0x84a1b077afdbb059, 57, 2, 1,
    0x6c18a8909ea1a686, 167, 2, 1,
    0xe239962dbc782b0e, 69, 2, 0,
    0x41077ede39332fad, 204, 2, 2,
    0x7e0c9cf3218fee17, 120, 0, 0,
    0x2d749008ba90adf, 66, 0, 0,
    0x44a0766e3e4d4823, 120, 3, 2,
    0x2ba6e30c79f2436a, 103, 1, 1,
};
static const uint64_t vector_loops_27941540_palette[] = {-89, 0, 2, 9, 2048, 9, 8, 9};
static const struct Array vector_loops_27941540_arrays[] = {{a12_u32, 12, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch statements_pass_an_access.
OPAQUE int32_t vector_loops_3390207_poke(uint32_t *p) {
  p[0]++;
  p[1] = 9;
  return 0;
}
NOINLINE uint32_t vector_loops_3390207(uint32_t *p, uint32_t *q) {
  uint32_t seen = 0;
  uint32_t u = q[0];
  vector_loops_3390207_poke(q);
  uint32_t v = q[1];
  p[0] = u + 1;
  p[1] = v + 2;
  return seen;
}
static const uint64_t vector_loops_3390207_inputs[] = {
    0x7935c19c67115d37, 176, 2, 3,
    0x9631a90a458ed985, 167, 2, 1,
    0x693c5890ed0d441a, 93, 2, 1,
    0x6c28207252e34d68, 135, 2, 2,
    0xe5a3fef6277b5831, 69, 2, 0,
    0x73bad0b133f7b9d6, 120, 3, 2,
    0xf70cd3dc33c862b8, 239, 0, 1,
    0x2a58dfc68d8892b7, 66, 0, 0,
    0x1e0142ce6c41d1e2, 120, 0, 0,
    0x8494a3f1af43094d, 127, 1, 3,
    0x2ba6e30c79f14b4b, 103, 1, 1,
    0x32b55d5a85d0f1d0, 204, 2, 2,
};
static const uint64_t vector_loops_3390207_palette[] = {-89, 0, 2, 9, 2048, 9, 8, 9};
static const struct Array vector_loops_3390207_arrays[] = {{a12_u32, 12, U32, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch statements_pass_an_access.
OPAQUE int32_t vector_loops_57702279_poke(double *p) {
  p[0]++;
  p[1] = 9;
  return 0;
}
NOINLINE double vector_loops_57702279(double *p, double *q) {
  double seen = 0;
  double u = b12_double[0];
  double v = b12_double[1];
  p[0] = u + 1;
  p[1] = v + 2;
  return seen;
}
static const uint64_t vector_loops_57702279_inputs[] = {
    0xdd0ef9e8090e0000, 37, 0, 2,
    0xd7e34605cf200000, 153, 3, 3,
    0x74de7ea3a7e40000, 69, 1, 2,
    0x174269262be00000, 177, 1, 0,
    0x2c2e761c5ce80000, 236, 1, 0,
    0x5d77767af8900000, 101, 0, 2,
    0x9bf428a9b4998000, 142, 0, 3,
    0xc198cc47e6208000, 184, 1, 3,
    0xde4212d8bd5c0000, 71, 2, 0,
    0xef1caa7bbb620000, 49, 3, 3,
    0x8b01dc8e1c8c0000, 2, 2, 0,
    0x9849ecc148500000, 173, 2, 3,
};
static const uint64_t vector_loops_57702279_palette[] = {8, 47902, 0, 1, 14634, 32767, 44539, 2};
static const struct Array vector_loops_57702279_arrays[] = {{a12_double, 12, DOUBLE, 'a'}, {b12_double, 12, DOUBLE, 'b'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch statements_pass_an_access.
OPAQUE int32_t vector_loops_90282290_poke(double *p) {
  p[0]++;
  p[1] = 9;
  return 0;
}
NOINLINE double vector_loops_90282290(double *p, double *q) {
  double seen = 0;
  double u = q[0];
  double v = q[1];
  p[0] = u + 1;
  q[0] = 7;
  p[1] = v + 2;
  double t = q[2] + 3;
  p[2] = t;
  p[3] = q[3] + 4;
  return seen;
}
static const uint64_t vector_loops_90282290_inputs[] = {
    0x337fb46ed55e0000, 2, 1, 2,
    0x9618db6b161d5a04, 44, 3, 0,
    0x2a3ebbbdc7a00000, 207, 2, 3,
    0x8a642b2db9ff8000, 112, 2, 3,
    0xe76d630c2964000, 6, 2, 3,
    0x7523574279c30000, 120, 0, 2,
    0xf23d4721546a8000, 160, 1, 3,
    0xf940de668380000, 189, 2, 1,
    0xb3af2fb5f5274000, 234, 3, 3,
    0x1e0f1bfa74e20000, 81, 1, 1,
    0x71e72d62668e0000, 8, 1, 1,
    0xd8c1340325658000, 118, 0, 3,
};
static const uint64_t vector_loops_90282290_palette[] = {0x723d52224e71a176, 10, 0x8000000000000000, 0x100000000000001, 0x8000000000000000, 9, 1, 0x8000000000000000};
static const struct Array vector_loops_90282290_arrays[] = {{a12_double, 12, DOUBLE, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch statements_pass_an_access.
OPAQUE int32_t vector_loops_99764625_poke(double *p) {
  p[0]++;
  p[1] = 9;
  return 0;
}
NOINLINE double vector_loops_99764625(double *p, double *q) {
  double seen = 0;
  double u = q[0];
  double v = q[1];
  p[0] = u + 1;
  p[1] = v + 2;
  double t = q[2] + 3;
  p[2] = t;
  p[3] = q[3] + 4;
  return seen;
}
static const uint64_t vector_loops_99764625_inputs[] = {
    0x337fb46ed55e0000, 2, 1, 2,
    0xae1ee2a9e15ee27d, 44, 3, 0,
    0x2a3ebbbdc7a00000, 207, 2, 3,
    0x8a642b2db9ff8000, 112, 2, 3,
    0xe76d630c2964000, 6, 2, 3,
    0x7523574279c30000, 120, 0, 2,
    0xf23d4721546a8000, 160, 1, 3,
    0x1de9dabcd8040000, 189, 2, 1,
    0x583527cd0b4a8000, 234, 3, 3,
    0x1388cdb9263a0000, 81, 1, 1,
    0x1856ed7922750000, 8, 1, 1,
    0xd8c1340325658000, 118, 0, 3,
};
static const uint64_t vector_loops_99764625_palette[] = {0x723d52224e71a176, 9, 0x8000000000000000, 7, 0x8000000000000000, 9, 1, 0x8000000000000000};
static const struct Array vector_loops_99764625_arrays[] = {{a12_double, 12, DOUBLE, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch statements_side_by_side.
NOINLINE int32_t vector_loops_39620313(uint32_t x) {
  o8_u32[0] = a8_u32[3] * 2;
  uint32_t t = a8_u32[2] * 3;
  o8_u32[1] = t;
  o8_u32[2] = a8_u32[1] * 4;
  uint32_t t2 = a8_u32[0] * 5;
  o8_u32[4] = t2;
  return 0;
}
static const uint64_t vector_loops_39620313_inputs[] = {
    0xefc37776ea71b82c, 172, 0,
    0xfa8d1d269f290718, 225, 11,
    0xd63694a92b20f3a0, 7, 0,
    0x9a7dc420c3018e8f, 168, 6,
    0xe21c69b8cedfb6d1, 9, 0x80000000,
    0x568af578b00f3472, 89, 5,
    0x234eb79f5a0fd166, 194, 1,
    0x6a8a40041b9e8eb0, 28, 0xffffffff,
    0x51ab64b619f9d4ca, 61, 0xffffffff,
    0x3afd1632bc6f9ceb, 162, 0xfffffffe,
    0xbda5a32f43e45201, 117, 1,
    0xcb32d64678cf3fbc, 167, 0,
};
static const uint64_t vector_loops_39620313_palette[] = {0x7fffffff, 2, 2, -3, 0x80000000, -1, 2, 3};
static const struct Array vector_loops_39620313_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch statements_side_by_side.
NOINLINE int32_t vector_loops_44744904(float x) {
  float t = a8_float[0] + b8_float[0];
  o8_float[0] = t;
  o8_float[1] = a8_float[1] + b8_float[1];
  float t2 = b8_float[2] + a8_float[2];
  o8_float[2] = t2;
  o8_float[3] = a8_float[3] + b8_float[3];
  return 0;
}
static float vector_loops_44744904_argument0[] = {-0.5f, 128.0f, 0xc00001p-22f, 0xffffffp-24f, 3.0f, -0xbfffffp-22f, -0x800001p-23f, -1.0f, 0xffffffp-23f, 0x1p-149f, INFINITY, 0.0f};
static const uint64_t vector_loops_44744904_inputs[] = {
    0x5929006473980000, 121, 0,
    0x83f4f033bb280000, 127, 1,
    0x85df399d67e40000, 100, 2,
    0, 128, 3,
    0x9c68b5817700000, 81, 4,
    0xeed0415d14e40000, 171, 5,
    0x9ce5abf236518000, 190, 6,
    0xe79f0d3cecdf8000, 124, 7,
    0xac6cd7cebf100000, 179, 8,
    0x7ce3787612f44000, 58, 9,
    0x5929006473980000, 121, 10,
    0x5929006473980000, 121, 11,
};
static const uint64_t vector_loops_44744904_palette[] = {1, 0, -3, 0, -1, 0, -2, 0};
static const struct Array vector_loops_44744904_arrays[] = {{a8_float, 8, FLOAT, 'a'}, {b8_float, 8, FLOAT, 'b'}, {o8_float, 8, FLOAT, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch statements_side_by_side.
NOINLINE int32_t vector_loops_49754311(uint32_t x) {
  uint32_t t = a8_u32[1] * 2;
  o8_u32[0] = t;
  o8_u32[1] = a8_u32[0] - 3;
  o8_u32[2] = a8_u32[3] * 4;
  o8_u32[3] = a8_u32[2] - 5;
  return 0;
}
static const uint64_t vector_loops_49754311_inputs[] = {
    0xf9dab30170510064, 185, 0x80000000,
    0x887fe04f0b042874, 64, 0x4a6e11e4,
    0xef575e166200d340, 75, 0xfffffffe,
    0x7120b8a15ca9490d, 204, 5,
    0xa0ab12e66c501aee, 157, 5,
    0xa450931bbf4eed86, 92, 0xe44222f9,
    0xff30166aa814eb5a, 154, 0xffffffff,
    0xff45857b44ee414f, 43, 0xfffffffd,
    0x45ec9b33a631d8e7, 139, 0x44781979,
    0x7d1cc74f8811da07, 39, 0xffffffff,
    0x99bcec3a265afae, 119, 1,
    0xe8e1a629b984cf6b, 130, 0,
};
static const uint64_t vector_loops_49754311_palette[] = {7, 4, 0xae912c26, -1, -1, 3, 4, 1};
static const struct Array vector_loops_49754311_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch statements_side_by_side.
NOINLINE int32_t vector_loops_64109053(uint64_t x) {
  o8_u64[0] = a8_u64[1] * x;
  o8_u64[1] = a8_u64[0] * x;
  o8_u64[2] = a8_u64[3] * x;
  o8_u64[3] = a8_u64[2] * x;
  return 0;
}
static const uint64_t vector_loops_64109053_inputs[] = {
    0x978a038ad8b86a0c, 180, -2,
    0xb244487c4031e96e, 136, 9,
    0xe574664f00000000, 188, 0,
    0x9abe61c688456b76, 137, 1,
    0x753da018e59618c4, 69, -1,
    0xf9e35cacce0fde00, 8, 1,
    0xb8178d3343bfe96b, 209, 0x8000000000000000,
    0xf9c9682e63c60eb, 145, 0x8000000000000000,
    0x165260b6e96ac22c, 63, 1,
    0xcc7c088000000000, 140, 1,
    0x37bd63ca1266a161, 26, -13,
    0xb383aab100000000, 188, 0x8000000000000001,
};
static const uint64_t vector_loops_64109053_palette[] = {-3, -3, 7, 7, 4, 0, 0x300760af32971d70, 0x7fffffffffffffff};
static const struct Array vector_loops_64109053_arrays[] = {{a8_u64, 8, U64, 'a'}, {o8_u64, 8, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch strides_of_two_pointers.
NOINLINE int32_t vector_loops_4404285(uint64_t *p, uint64_t *q, int32_t s, int32_t r) {
  for (int32_t i = 0; i < 32; i++)
    p[(int64_t)i * s * 1] = q[(int64_t)i * r] + q[(int64_t)i * s + 1];
  return 0;
}
static const uint64_t vector_loops_4404285_inputs[] = {
    0x2d129f2cc50fd74b, 201, 128, 96, 1, -1,
    0x62588c0aa2d786e6, 80, 128, 128, -1, 2,
    0xdfb982e8caf7a39b, 223, 68, 96, 0, 1,
    0x70a9f7f7a26610f, 197, 64, 128, -2, -2,
    0xc4d75dd4e72e2107, 93, 68, 64, 2, -1,
    0x55c61b58bac20c88, 25, 96, 66, 1, 1,
    0xb452c30ed0b6b1e7, 83, 66, 128, 0, 1,
    0x9ec1da6b2de695f5, 120, 67, 68, -2, 2,
};
static const uint64_t vector_loops_4404285_palette[] = {2, 5, -1, 32, 0x7fffffffffffffff, -1, 5, 1};
static const struct Array vector_loops_4404285_arrays[] = {{a200_u64, 200, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch sum_over_a_nest.
NOINLINE uint64_t vector_loops_21138517(int32_t k, uint64_t x) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 24; i++) {
    int32_t j = 0;
    do {
      r |= m8x24_u64[j][i];
      j++;
    } while (j < k);
    r *= 3;
  }
  return r;
}
static const uint64_t vector_loops_21138517_inputs[] = {
    0xb6f978847a8007fa, 39, 5, -2,
    0x7ab9f475664bcbc5, 101, 4, 0,
    0x4983337558f6b55a, 56, 1, 2,
    0x4c21e4f0bc2b0e99, 222, 2, 2,
    0xbd9ba0b86c7f78a3, 138, 3, 0x3000001,
    0xa13afb56295522f7, 12, 4, 0,
    0x6b7a5342b1b77df3, 184, 1, 0x7fffffffffffffff,
    0x11056c1641b28e5b, 21, 6, -4,
};
static const uint64_t vector_loops_21138517_palette[] = {0xffffffff80000000, 0, 0x8000000000000000, 0x3000000, 6, -1, 0x3000001, 0};
static const struct Array vector_loops_21138517_arrays[] = {{m8x24_u64, 192, U64, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch sum_over_a_nest.
NOINLINE uint64_t vector_loops_2955083(int32_t k, uint64_t x) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 24; i++) {
    int32_t j = 0;
    do {
      r |= m8x24_u64[j][i];
      j++;
    } while (j < k);
  }
  return r;
}
static const uint64_t vector_loops_2955083_inputs[] = {
    0xb6f978847a800838, 39, 5, -2,
    0xa13afb5629552335, 12, 4, 0xffffffffff000000,
    0x81660e4a73cfa166, 56, 1, 2,
    0x7ab9d56c2d860f33, 101, 4, 0,
    0x4c21e4f0bc2b0ed7, 222, 2, 2,
    0xbd9ba0b86c7f799b, 138, 3, -1,
    0x6b79fe4f518f5ff1, 184, 1, 0x7fffffffffffffff,
    0x11056c1641b28e99, 21, 6, -5,
};
static const uint64_t vector_loops_2955083_palette[] = {0xffffffff80000000, 0xffffffffff000000, 0x8000000000000000, 3, 6, -1, -1, 0};
static const struct Array vector_loops_2955083_arrays[] = {{m8x24_u64, 192, U64, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch sum_over_a_nest.
NOINLINE uint64_t vector_loops_38898016(int32_t k, uint64_t x) {
  uint64_t r = 0;
  for (int32_t i = 0; i < 24; i++) {
    r ^= i;
    int32_t j = 0;
    do {
      r |= m8x24_u64[j][i];
      j++;
    } while (j < k);
  }
  return r;
}
static const uint64_t vector_loops_38898016_inputs[] = {
    0xb6f978847a800838, 39, 5, -2,
    0x7ab9d56c2d860f33, 101, 4, 0,
    0x4c21e4f0bc2b0ce7, 222, 2, 2,
    0x81660e4a73cfa166, 56, 1, 2,
    0xbd9ba0b86c7f795d, 138, 3, -1,
    0xa13afb5629552335, 12, 4, 0xffffffffff000000,
    0x6b79fe4f518f5e01, 184, 1, 0x7fffffffffffffff,
    0x11056c1641b28e99, 21, 6, -5,
};
static const uint64_t vector_loops_38898016_palette[] = {0xffffffff80000000, 0xffffffffff000000, 0x8000000000000000, 3, 6, -1, -1, 0};
static const struct Array vector_loops_38898016_arrays[] = {{m8x24_u64, 192, U64, 'm'}, {0}};
#endif

#if defined ALL
// From the sketch turns_left_over.
NOINLINE int32_t vector_loops_6811355(uint64_t n) {
  for (uint64_t i = 0; i < (n & -8); i++)
    o80_u16[i] += a80_u16[i];
  return 0;
}
static const uint64_t vector_loops_6811355_inputs[] = {
    0xdec42de7a914943a, 21, 32,
    0xdc6039a2b974fbc0, 71, 0,
    0x90f822ed90f46d78, 201, 9,
    0xc7cdcc85647f156c, 29, 1,
    0xf9c4b483459897e8, 168, 3,
    0xb3ac26b7421a9e6a, 172, 17,
    0xeded4f5fb974853f, 78, 33,
    0xace9cbd07b5a1ea6, 182, 7,
};
static const uint64_t vector_loops_6811355_palette[] = {1, -1, -1, 1, 2, 32767, 9, 2};
static const struct Array vector_loops_6811355_arrays[] = {{a80_u16, 80, U16, 'a'}, {o80_u16, 80, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch value_of_the_last_turn.
NOINLINE uint16_t vector_loops_3684824(int32_t n) {
  uint16_t last = 0;
  uint16_t other = -1;
  for (int32_t i = 0; i < 32; i++) {
    other = last;
    last = a72_u16[2 * i] >> 1;
    o72_u16[2 * i] = last;
    other = a72_u16[2 * i + 1] + 1u;
    o72_u16[2 * i + 1] = other;
  }
  return other;
}
static const uint64_t vector_loops_3684824_inputs[] = {
    0xa280aa346a230ef5, 231, 16,
    0xf7fddf3daeb07873, 158, 8,
    0x85c951cae792736b, 1, 16,
    0xba8afe56887f19ad, 223, 7,
    0xf4b977a7329ae5ae, 139, 9,
    0xe9511257ea8fb985, 236, 1,
    0x2138564cf6927896, 199, 8,
    0xcd7873eac1d7cc84, 94, 31,
};
static const uint64_t vector_loops_3684824_palette[] = {0xffffffff80000001, 0x7ffffffe, 9, 0, 1, 1, 246, -1};
static const struct Array vector_loops_3684824_arrays[] = {{a72_u16, 72, U16, 'a'}, {o72_u16, 72, U16, 'o'}, {0}};
#endif

// From the sketch value_of_the_last_turn.
NOINLINE uint16_t vector_loops_95236026(int32_t n) {
  uint16_t last = 0;
  uint16_t other = -1;
  for (int32_t i = 0; i < 32; i++) {
    last = a72_u16[2 * i] >> 1;
    o72_u16[2 * i] = last;
    other = a72_u16[2 * i + 1] + 1u;
    o72_u16[2 * i + 1] = other;
  }
  return other;
}
static const uint64_t vector_loops_95236026_inputs[] = {
    0xa280aa346a230ef5, 231, 16,
    0xf7fddf3daeb07873, 158, 8,
    0x85c951cae792736b, 1, 16,
    0xba8afe56887f19ad, 223, 7,
    0xf4b977a7329ae5ae, 139, 9,
    0xe9511257ea8fb985, 236, 1,
    0x2138564cf6927896, 199, 8,
    0xcd7873eac1d7cc84, 94, 31,
};
static const uint64_t vector_loops_95236026_palette[] = {0xffffffff80000001, 0x7ffffffe, 9, 0, 1, 1, 246, -1};
static const struct Array vector_loops_95236026_arrays[] = {{a72_u16, 72, U16, 'a'}, {o72_u16, 72, U16, 'o'}, {0}};

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_14683720(void) {
  i32x4 v = LOAD(i32x4, b8_i32);
  v[0] = a8_i32[0] + b8_i32[4];
  v[1] = a8_i32[2] + b8_i32[5];
  v[2] = a8_i32[1] + b8_i32[6];
  v[3] = a8_i32[3] - b8_i32[7];
  STORE(i32x4, o8_i32, v);
  return 0;
}
static const uint64_t vector_loops_14683720_inputs[] = {
    0x851a3ef7e707a5a6, 65,
    0x16086ad0d9b171b3, 198,
    0x23493552f77984bb, 225,
    0x88850b602802db18, 122,
    0x403bc4f915cc55ca, 195,
    0xf7532d00932af77f, 17,
    0xb00353497deeda05, 69,
    0x970ef941e7c603d9, 13,
    0xcdeffe5103009509, 211,
    0x17100dfeb8c350b2, 153,
    0xf426fb9553945d74, 106,
    0x7a62e23728e20cb7, 5,
};
static const uint64_t vector_loops_14683720_palette[] = {5, 6, 0xffffffff80000000, 0x7ffffffe, 2, 1, 7, 0x857935e1};
static const struct Array vector_loops_14683720_arrays[] = {{a8_i32, 8, I32, 'a'}, {b8_i32, 8, I32, 'b'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_25875025(void) {
  i32x4 v = LOAD(i32x4, b8_i32);
  v[1] = a8_i32[0] + b8_i32[4];
  v[1] = a8_i32[2] + b8_i32[5];
  v[2] = a8_i32[1] + b8_i32[6];
  v[3] = a8_i32[3] + b8_i32[7];
  STORE(i32x4, o8_i32, v);
  return 0;
}
static const uint64_t vector_loops_25875025_inputs[] = {
    0x2092bef1644c88a2, 65,
    0x60cd3c766919c156, 198,
    0x50dfb5667faadbc7, 225,
    0x2b74dd233191901e, 122,
    0x36f90bfc3c64e3c5, 69,
    0xf7532d00932af77f, 17,
    0xb6ad8d3596883f06, 13,
    0x3e5896e32fbdb8e8, 195,
    0xf8f4555a1ea98727, 106,
    0x108a53401f80cd19, 153,
    0xc8194d6911660444, 207,
    0x57b669ad3ef729a, 217,
};
static const uint64_t vector_loops_25875025_palette[] = {5, 6, 0xffffffff80000000, 0x7ffffffe, 2, 1, 7, 0x857935e1};
static const struct Array vector_loops_25875025_arrays[] = {{a8_i32, 8, I32, 'a'}, {b8_i32, 8, I32, 'b'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_28052349(void) {
  floatx4 v = LOAD(floatx4, b8_float);
  v[0] = a8_float[0] + b8_float[4];
  v[1] = a8_float[2] + b8_float[5];
  v[2] = a8_float[1] + b8_float[6];
  v[3] = a8_float[3] + b8_float[7];
  STORE(floatx4, o8_float, v);
  return 0;
}
static const uint64_t vector_loops_28052349_inputs[] = {
    0xfa6f2cd73da00000, 188,
    0x181d58bcaaf18000, 52,
    0xf52ddb7cb0e58000, 16,
    0xb84159bac4140000, 145,
    0xc5009a1ad6918000, 199,
    0x9cd574cbe1228000, 1,
    0xaa785ad94c400000, 63,
    0x211db34eacb00000, 29,
    0xedb66593ce900000, 197,
    0x177cb144a9e5c000, 198,
    0x44311a277aa00000, 183,
    0x61e67c46fdfe0000, 151,
};
static const uint64_t vector_loops_28052349_palette[] = {4, 0xe19b0250, 5, 2, 2, 0x7fffffff, 6, -6};
static const struct Array vector_loops_28052349_arrays[] = {{a8_float, 8, FLOAT, 'a'}, {b8_float, 8, FLOAT, 'b'}, {o8_float, 8, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_30087282(void) {
  i32x4 v = LOAD(i32x4, b8_i32);
  v[0] = a8_i32[0] + b8_i32[4];
  v[1] = a8_i32[2] + b8_i32[5];
  STORE(i32x4, o8_i32 + 4, v);
  v[2] = a8_i32[1] + b8_i32[6];
  v[3] = a8_i32[3] + b8_i32[7];
  STORE(i32x4, o8_i32, v);
  return 0;
}
static const uint64_t vector_loops_30087282_inputs[] = {
    0xc4c780b06b4d8550, 65,
    0x6ad9cb63a2a47f98, 198,
    0x8b3802fbbf422534, 225,
    0xd95de36871663098, 122,
    0x528c1601b0bbb766, 69,
    0x10790fd2bb15ca0a, 17,
    0x2ea1ccdae6913b46, 13,
    0x90dce118bb942c5a, 195,
    0xcc064eb045711acd, 106,
    0x223d7521102bdf5f, 153,
    0xe974953e332f016f, 207,
    0xe1f2387a4a7496e, 217,
};
static const uint64_t vector_loops_30087282_palette[] = {5, 6, 0xffffffff80000000, 0x7ffffffe, 2, 1, 7, 0x857935e1};
static const struct Array vector_loops_30087282_arrays[] = {{a8_i32, 8, I32, 'a'}, {b8_i32, 8, I32, 'b'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_33365342(void) {
  i32x4 v = LOAD(i32x4, b8_i32);
  v[0] = a8_i32[0] + b8_i32[4];
  v[1] = a8_i32[2] + b8_i32[5];
  v[3] = a8_i32[1] + b8_i32[6];
  v[3] = a8_i32[3] + b8_i32[7];
  STORE(i32x4, o8_i32, v);
  return 0;
}
static const uint64_t vector_loops_33365342_inputs[] = {
    0xdf313fea2c7bedc6, 65,
    0x198a0f048e093866, 198,
    0x94dc2ad6acb9a8f1, 225,
    0x1215ba7bdbb71726, 122,
    0xf9a80637eed497c8, 69,
    0xf7532d00932af77f, 17,
    0xb92b99faa90899fc, 13,
    0x4269102619fe07c7, 195,
    0xc1f65fb4e3cd8ab8, 106,
    0x5bd8658c929d6eb9, 153,
    0x6150686aecdd79d2, 207,
    0x50fd488d8bffd6f4, 217,
};
static const uint64_t vector_loops_33365342_palette[] = {5, 6, 0xffffffff80000000, 0x7ffffffe, 2, 1, 7, 0x857935e1};
static const struct Array vector_loops_33365342_arrays[] = {{a8_i32, 8, I32, 'a'}, {b8_i32, 8, I32, 'b'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_3448045(void) {
  i32x4 v = LOAD(i32x4, b8_i32);
  v[1] = a8_i32[0] + b8_i32[4];
  v[1] = a8_i32[2] + b8_i32[5];
  v[2] = a8_i32[1] + b8_i32[6];
  v[3] = a8_i32[3] - b8_i32[7];
  STORE(i32x4, o8_i32, v);
  return 0;
}
static const uint64_t vector_loops_3448045_inputs[] = {
    0xf11910c7f60c94b4, 65,
    0x98d2b20d29121e60, 198,
    0xdf4cbfe2ca6ab791, 225,
    0xcc8180d05511a842, 122,
    0xfc3f4f88e8bd88a0, 195,
    0xf7532d00932af77f, 17,
    0xd805afa95fe4fbe9, 69,
    0xc94d26666f487b60, 13,
    0xb02972b5c696c8c8, 211,
    0xe110a516b140d92b, 153,
    0x5612534e5a6ab4e9, 106,
    0x526085d746ebead3, 5,
};
static const uint64_t vector_loops_3448045_palette[] = {5, 6, 0xffffffff80000000, 0x7ffffffe, 2, 1, 7, 0x857935e1};
static const struct Array vector_loops_3448045_arrays[] = {{a8_i32, 8, I32, 'a'}, {b8_i32, 8, I32, 'b'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_73882731(void) {
  i32x4 v = LOAD(i32x4, b8_i32);
  v[0] = a8_i32[0] + b8_i32[4];
  v[1] = a8_i32[2] + b8_i32[5];
  v[2] = a8_i32[1] + b8_i32[6];
  v[3] = a8_i32[3] + b8_i32[7];
  STORE(i32x4, o8_i32, v);
  return 0;
}
static const uint64_t vector_loops_73882731_inputs[] = {
    0xb493ed2155479994, 65,
    0xde02f53a19b914a9, 198,
    0x94dc2ad6acb9a8f1, 225,
    0xe77867b30482c2f4, 122,
    0xef6af9c5a6ec1e1, 69,
    0xf7532d00932af77f, 17,
    0x846f60110f05c77f, 13,
    0x82550c535ccc8612, 195,
    0x9708fda117d32fb2, 106,
    0x4689bc28270344a0, 153,
    0xc15c2d93e74d16e, 207,
    0xfbc2a2fbdd972e90, 217,
};
static const uint64_t vector_loops_73882731_palette[] = {5, 6, 0xffffffff80000000, 0x7ffffffe, 2, 1, 7, 0x857935e1};
static const struct Array vector_loops_73882731_arrays[] = {{a8_i32, 8, I32, 'a'}, {b8_i32, 8, I32, 'b'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_built_by_lanes.
NOINLINE int32_t vector_loops_85575524(void) {
  i32x4 v = LOAD(i32x4, b8_i32);
  v[0] = a8_i32[0] + b8_i32[4];
  v[1] = a8_i32[2] + b8_i32[5];
  v[0] = a8_i32[1] + b8_i32[6];
  v[3] = a8_i32[3] + b8_i32[7];
  STORE(i32x4, o8_i32, v);
  return 0;
}
static const uint64_t vector_loops_85575524_inputs[] = {
    0xa931d70224f9763f, 65,
    0x80d0dced55e6191f, 198,
    0x1ae04c7e78286440, 225,
    0xea135e1bf9c0f542, 122,
    0x8da93467dfcfa8ba, 69,
    0x2d5295e89aad6f06, 17,
    0x8d6801d747127818, 13,
    0xa06ad56e0376a132, 195,
    0x31dec3f6103037d0, 106,
    0x25d8fca48b1af732, 153,
    0xe7548a12b84c3521, 207,
    0x86fcb17593824e7b, 217,
};
static const uint64_t vector_loops_85575524_palette[] = {5, 6, 0xffffffff80000000, 0x7ffffffe, 2, 1, 7, 0x857935e1};
static const struct Array vector_loops_85575524_arrays[] = {{a8_i32, 8, I32, 'a'}, {b8_i32, 8, I32, 'b'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch widening_operation.
NOINLINE int32_t vector_loops_3482697(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i64[i] = (int64_t)a32_i16[i] * (int64_t)b32_i32[i];
  return 0;
}
static const uint64_t vector_loops_3482697_inputs[] = {
    0xf9d7e9991ce9e626, 177,
    0x11567c3ef9f1882a, 217,
    0xecc20aa7c4fe6791, 40,
    0xbd60125ae307439c, 200,
    0x4d0f1e36f743c4fa, 63,
    0x8eb90bd5ecfd614e, 76,
    0x5abdc189e2511a59, 28,
    0xc0629ab126581641, 167,
};
static const uint64_t vector_loops_3482697_palette[] = {0x7fffffff, 0, 3372, 0, 0x7fffffff, 2, 0xffffffff80000001, -3};
static const struct Array vector_loops_3482697_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i32, 32, I32, 'b'}, {o32_i64, 32, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch widening_operation.
NOINLINE int32_t vector_loops_42460543(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i64[i] = (int64_t)(uint16_t)a32_i16[i] * (int64_t)b32_i16[i];
  return 0;
}
static const uint64_t vector_loops_42460543_inputs[] = {
    0x6c2bb72983535d45, 177,
    0xd2e61dc8bbb773ba, 217,
    0xbd60125ae307439c, 200,
    0xecc20aa7c4fe6791, 40,
    0x5c06d869e41a5c1c, 63,
    0x8eb90bd5ecfd614e, 76,
    0x5abdc189e2511a59, 28,
    0xc0629ab126581641, 167,
};
static const uint64_t vector_loops_42460543_palette[] = {32767, 0, 3372, 0, 32767, 2, -32767, -3};
static const struct Array vector_loops_42460543_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i64, 32, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch widening_operation.
NOINLINE int32_t vector_loops_60766922(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i64[i] = (int64_t)a32_i16[i] * (int64_t)b32_i16[i];
  return 0;
}
static const uint64_t vector_loops_60766922_inputs[] = {
    0xf9d7e9991ce9e626, 177,
    0xca1d6a38d722e2cf, 217,
    0xbd60125ae307439c, 200,
    0xecc20aa7c4fe6791, 40,
    0x4d0f1e36f743c4fa, 63,
    0x8eb90bd5ecfd614e, 76,
    0x5abdc189e2511a59, 28,
    0xc0629ab126581641, 167,
};
static const uint64_t vector_loops_60766922_palette[] = {32767, 0, 3372, 0, 32767, 2, -32767, -3};
static const struct Array vector_loops_60766922_arrays[] = {{a32_i16, 32, I16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i64, 32, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch widening_operation.
NOINLINE int32_t vector_loops_884969(void) {
  for (int32_t i = 0; i < 32; i++)
    o32_i64[i] = (int64_t)a32_u16[i] + (int64_t)b32_i16[i];
  return 0;
}
static const uint64_t vector_loops_884969_inputs[] = {
    0xa1e487ebe28cc83, 133,
    0xa241f767c8b9de58, 191,
    0xe01f0533be87f471, 96,
    0x7ff81381684e329e, 160,
    0x41cd1fd100c32bf2, 238,
    0xa67160ed073b163e, 47,
    0xf32a9477f4a604dc, 125,
    0xdca2b677c3d3ae88, 56,
};
static const uint64_t vector_loops_884969_palette[] = {32767, 0x7ffff, 32767, 38822, 4, 3768, 32768, 9};
static const struct Array vector_loops_884969_arrays[] = {{a32_u16, 32, U16, 'a'}, {b32_i16, 32, I16, 'b'}, {o32_i64, 32, I64, 'o'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 0: return vector_loops_17230746();
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 1: return vector_loops_35861152();
#endif
#if defined ALL
  case 2: return vector_loops_19947920();
#endif
#if defined ALL
  case 3: return vector_loops_24419590();
#endif
#if defined ALL
  case 4: return vector_loops_3124036();
#endif
#if defined ALL
  case 5: return vector_loops_67549477();
#endif
#if defined ALL
  case 6: return vector_loops_3164039();
#endif
#if defined ALL
  case 7: return vector_loops_33973180();
#endif
  case 8: return vector_loops_27142943();
#if defined ALL
  case 9: return vector_loops_66137509();
#endif
#if defined ALL
  case 10: return vector_loops_6890412();
#endif
  case 11: return vector_loops_13413563(a72_u8 + in[0], a72_u8 + in[1]);
#if defined ALL
  case 12: return vector_loops_532310(a72_u8 + in[0], a72_u8 + in[1]);
#endif
#if defined ALL
  case 13: return vector_loops_62845953(a72_u8 + in[0], a72_u8 + in[1]);
#endif
#if defined ALL
  case 14: return vector_loops_54422156(in[0]);
#endif
#if defined ALL
  case 15: return vector_loops_68744118(in[0]);
#endif
#if defined ALL
  case 16: return vector_loops_599370(in[0]);
#endif
#if defined ALL
  case 17: return vector_loops_17896250(in[0]);
#endif
#if defined ALL
  case 18: return vector_loops_6213900(in[0]);
#endif
#if defined ALL
  case 19: return vector_loops_67467904(in[0]);
#endif
#if defined ALL
  case 20: return vector_loops_12119734(a72_u8 + in[0], in[1]);
#endif
  case 21: return vector_loops_26572684(a72_u8 + in[0], in[1]);
#if defined ALL
  case 22: return vector_loops_3224057(a72_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 23: return vector_loops_2365455();
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 24: return vector_loops_12768();
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 25: return vector_loops_13742453();
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 26: return vector_loops_64355279();
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 27: return vector_loops_7218558(in[0]);
#endif
  case 28: return vector_loops_40803670(in[0]);
  case 29: return vector_loops_645121(in[0]);
#if defined ALL
  case 30: return vector_loops_68602927(in[0]);
#endif
#if defined ALL
  case 31: return vector_loops_83903258(in[0]);
#endif
  case 32: return vector_loops_87127317(in[0]);
#if defined ALL
  case 33: return vector_loops_3622611(in[0]);
#endif
#if defined ALL
  case 34: return vector_loops_8755927();
#endif
#if defined ALL
  case 35: return vector_loops_15117241(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 36: return vector_loops_19086262(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 37: return vector_loops_7405518(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 38: return vector_loops_93200012(in[0], in[1], in[2], in[3]);
#endif
  case 39: return vector_loops_10953166(a112_u16 + in[0], a112_u16 + in[1]);
#if defined ALL
  case 40: return vector_loops_19015767(a112_u16 + in[0], a112_u16 + in[1]);
#endif
#if defined ALL
  case 41: return vector_loops_57854701(a112_u16 + in[0], a112_u16 + in[1]);
#endif
#if defined ALL
  case 42: return vector_loops_635990(a112_u16 + in[0], a112_u16 + in[1]);
#endif
#if defined ALL
  case 43: return vector_loops_80280797(a112_u16 + in[0], a112_u16 + in[1]);
#endif
#if defined ALL
  case 44: return vector_loops_82461812(a112_u16 + in[0], a112_u16 + in[1]);
#endif
  case 45: return vector_loops_9475935(a112_u16 + in[0], a112_u16 + in[1]);
#if defined ALL
  case 46: return vector_loops_4471230();
#endif
  case 47: return vector_loops_5377945();
#if defined ALL
  case 48: return vector_loops_56982449();
#endif
#if defined ALL
  case 49: return vector_loops_98950411();
#endif
#if defined ALL
  case 50: return vector_loops_1981114(a80_u64 + in[0], b80_u64 + in[1], in[2]);
#endif
#if defined ALL
  case 51: return vector_loops_645616(a80_u32 + in[0], b80_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 52: return vector_loops_94419(a80_u32 + in[0], b80_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 53: return vector_loops_15370911();
#endif
#if defined ALL
  case 54: return vector_loops_2273656();
#endif
#if defined ALL
  case 55: return vector_loops_36242438();
#endif
#if defined ALL
  case 56: return vector_loops_50297162();
#endif
  case 57: return vector_loops_64836645();
  case 58: return vector_loops_67053098();
#if defined ALL
  case 59: return vector_loops_94993385();
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 60: return Bits(vector_loops_15484634(in[0], vector_loops_15484634_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 61: return Bits(vector_loops_1404318(a12_double + in[0], a12_double + in[1]));
#endif
#if defined ALL
  case 62: return vector_loops_22645419(a12_u32 + in[0], a12_u32 + in[1]);
#endif
#if defined ALL
  case 63: return vector_loops_27941540(a12_u32 + in[0], a12_u32 + in[1]);
#endif
#if defined ALL
  case 64: return vector_loops_3390207(a12_u32 + in[0], a12_u32 + in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 65: return Bits(vector_loops_57702279(a12_double + in[0], a12_double + in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 66: return Bits(vector_loops_90282290(a12_double + in[0], a12_double + in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 67: return Bits(vector_loops_99764625(a12_double + in[0], a12_double + in[1]));
#endif
#if defined ALL
  case 68: return vector_loops_39620313(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 69: return vector_loops_44744904(vector_loops_44744904_argument0[in[0]]);
#endif
#if defined ALL
  case 70: return vector_loops_49754311(in[0]);
#endif
#if defined ALL
  case 71: return vector_loops_64109053(in[0]);
#endif
#if defined ALL
  case 72: return vector_loops_4404285(a200_u64 + in[0], a200_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 73: return vector_loops_21138517(in[0], in[1]);
#endif
#if defined ALL
  case 74: return vector_loops_2955083(in[0], in[1]);
#endif
#if defined ALL
  case 75: return vector_loops_38898016(in[0], in[1]);
#endif
#if defined ALL
  case 76: return vector_loops_6811355(in[0]);
#endif
#if defined ALL
  case 77: return vector_loops_3684824(in[0]);
#endif
  case 78: return vector_loops_95236026(in[0]);
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 79: return vector_loops_14683720();
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 80: return vector_loops_25875025();
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 81: return vector_loops_28052349();
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 82: return vector_loops_30087282();
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 83: return vector_loops_33365342();
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 84: return vector_loops_3448045();
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 85: return vector_loops_73882731();
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 86: return vector_loops_85575524();
#endif
#if defined ALL
  case 87: return vector_loops_3482697();
#endif
#if defined ALL
  case 88: return vector_loops_42460543();
#endif
#if defined ALL
  case 89: return vector_loops_60766922();
#endif
#if defined ALL
  case 90: return vector_loops_884969();
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_17230746", 0, vector_loops_17230746_inputs, 12, 2, vector_loops_17230746_palette, vector_loops_17230746_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_35861152", 1, vector_loops_35861152_inputs, 12, 2, vector_loops_35861152_palette, vector_loops_35861152_arrays},
#endif
#if defined ALL
    {"vector_loops_19947920", 2, vector_loops_19947920_inputs, 12, 2, vector_loops_19947920_palette, vector_loops_19947920_arrays},
#endif
#if defined ALL
    {"vector_loops_24419590", 3, vector_loops_24419590_inputs, 12, 2, vector_loops_24419590_palette, vector_loops_24419590_arrays},
#endif
#if defined ALL
    {"vector_loops_3124036", 4, vector_loops_3124036_inputs, 12, 2, vector_loops_3124036_palette, vector_loops_3124036_arrays},
#endif
#if defined ALL
    {"vector_loops_67549477", 5, vector_loops_67549477_inputs, 12, 2, vector_loops_67549477_palette, vector_loops_67549477_arrays},
#endif
#if defined ALL
    {"vector_loops_3164039", 6, vector_loops_3164039_inputs, 8, 2, vector_loops_3164039_palette, vector_loops_3164039_arrays},
#endif
#if defined ALL
    {"vector_loops_33973180", 7, vector_loops_33973180_inputs, 8, 2, vector_loops_33973180_palette, vector_loops_33973180_arrays},
#endif
    {"vector_loops_27142943", 8, vector_loops_27142943_inputs, 8, 2, vector_loops_27142943_palette, vector_loops_27142943_arrays},
#if defined ALL
    {"vector_loops_66137509", 9, vector_loops_66137509_inputs, 8, 2, vector_loops_66137509_palette, vector_loops_66137509_arrays},
#endif
#if defined ALL
    {"vector_loops_6890412", 10, vector_loops_6890412_inputs, 8, 2, vector_loops_6890412_palette, vector_loops_6890412_arrays},
#endif
    {"vector_loops_13413563", 11, vector_loops_13413563_inputs, 8, 4, vector_loops_13413563_palette, vector_loops_13413563_arrays},
#if defined ALL
    {"vector_loops_532310", 12, vector_loops_532310_inputs, 8, 4, vector_loops_532310_palette, vector_loops_532310_arrays},
#endif
#if defined ALL
    {"vector_loops_62845953", 13, vector_loops_62845953_inputs, 8, 4, vector_loops_62845953_palette, vector_loops_62845953_arrays},
#endif
#if defined ALL
    {"vector_loops_54422156", 14, vector_loops_54422156_inputs, 12, 3, vector_loops_54422156_palette, vector_loops_54422156_arrays},
#endif
#if defined ALL
    {"vector_loops_68744118", 15, vector_loops_68744118_inputs, 12, 3, vector_loops_68744118_palette, vector_loops_68744118_arrays},
#endif
#if defined ALL
    {"vector_loops_599370", 16, vector_loops_599370_inputs, 8, 3, vector_loops_599370_palette, vector_loops_599370_arrays},
#endif
#if defined ALL
    {"vector_loops_17896250", 17, vector_loops_17896250_inputs, 8, 3, vector_loops_17896250_palette, vector_loops_17896250_arrays},
#endif
#if defined ALL
    {"vector_loops_6213900", 18, vector_loops_6213900_inputs, 8, 3, vector_loops_6213900_palette, vector_loops_6213900_arrays},
#endif
#if defined ALL
    {"vector_loops_67467904", 19, vector_loops_67467904_inputs, 8, 3, vector_loops_67467904_palette, vector_loops_67467904_arrays},
#endif
#if defined ALL
    {"vector_loops_12119734", 20, vector_loops_12119734_inputs, 8, 4, vector_loops_12119734_palette, vector_loops_12119734_arrays},
#endif
    {"vector_loops_26572684", 21, vector_loops_26572684_inputs, 8, 4, vector_loops_26572684_palette, vector_loops_26572684_arrays},
#if defined ALL
    {"vector_loops_3224057", 22, vector_loops_3224057_inputs, 8, 4, vector_loops_3224057_palette, vector_loops_3224057_arrays},
#endif
#if defined ALL
    {"vector_loops_2365455", 23, vector_loops_2365455_inputs, 8, 2, vector_loops_2365455_palette, vector_loops_2365455_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_12768", 24, vector_loops_12768_inputs, 8, 2, vector_loops_12768_palette, vector_loops_12768_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_13742453", 25, vector_loops_13742453_inputs, 8, 2, vector_loops_13742453_palette, vector_loops_13742453_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_64355279", 26, vector_loops_64355279_inputs, 8, 2, vector_loops_64355279_palette, vector_loops_64355279_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_7218558", 27, vector_loops_7218558_inputs, 8, 3, vector_loops_7218558_palette, vector_loops_7218558_arrays},
#endif
    {"vector_loops_40803670", 28, vector_loops_40803670_inputs, 12, 3, vector_loops_40803670_palette, vector_loops_40803670_arrays},
    {"vector_loops_645121", 29, vector_loops_645121_inputs, 8, 3, vector_loops_645121_palette, vector_loops_645121_arrays},
#if defined ALL
    {"vector_loops_68602927", 30, vector_loops_68602927_inputs, 8, 3, vector_loops_68602927_palette, vector_loops_68602927_arrays},
#endif
#if defined ALL
    {"vector_loops_83903258", 31, vector_loops_83903258_inputs, 8, 3, vector_loops_83903258_palette, vector_loops_83903258_arrays},
#endif
    {"vector_loops_87127317", 32, vector_loops_87127317_inputs, 8, 3, vector_loops_87127317_palette, vector_loops_87127317_arrays},
#if defined ALL
    {"vector_loops_3622611", 33, vector_loops_3622611_inputs, 8, 3, vector_loops_3622611_palette, vector_loops_3622611_arrays},
#endif
#if defined ALL
    {"vector_loops_8755927", 34, vector_loops_8755927_inputs, 8, 2, vector_loops_8755927_palette, vector_loops_8755927_arrays},
#endif
#if defined ALL
    {"vector_loops_15117241", 35, vector_loops_15117241_inputs, 8, 6, vector_loops_15117241_palette, vector_loops_15117241_arrays},
#endif
#if defined ALL
    {"vector_loops_19086262", 36, vector_loops_19086262_inputs, 8, 6, vector_loops_19086262_palette, vector_loops_19086262_arrays},
#endif
#if defined ALL
    {"vector_loops_7405518", 37, vector_loops_7405518_inputs, 8, 6, vector_loops_7405518_palette, vector_loops_7405518_arrays},
#endif
#if defined ALL
    {"vector_loops_93200012", 38, vector_loops_93200012_inputs, 8, 6, vector_loops_93200012_palette, vector_loops_93200012_arrays},
#endif
    {"vector_loops_10953166", 39, vector_loops_10953166_inputs, 8, 4, vector_loops_10953166_palette, vector_loops_10953166_arrays},
#if defined ALL
    {"vector_loops_19015767", 40, vector_loops_19015767_inputs, 8, 4, vector_loops_19015767_palette, vector_loops_19015767_arrays},
#endif
#if defined ALL
    {"vector_loops_57854701", 41, vector_loops_57854701_inputs, 8, 4, vector_loops_57854701_palette, vector_loops_57854701_arrays},
#endif
#if defined ALL
    {"vector_loops_635990", 42, vector_loops_635990_inputs, 3, 4, vector_loops_635990_palette, vector_loops_635990_arrays},
#endif
#if defined ALL
    {"vector_loops_80280797", 43, vector_loops_80280797_inputs, 8, 4, vector_loops_80280797_palette, vector_loops_80280797_arrays},
#endif
#if defined ALL
    {"vector_loops_82461812", 44, vector_loops_82461812_inputs, 8, 4, vector_loops_82461812_palette, vector_loops_82461812_arrays},
#endif
    {"vector_loops_9475935", 45, vector_loops_9475935_inputs, 8, 4, vector_loops_9475935_palette, vector_loops_9475935_arrays},
#if defined ALL
    {"vector_loops_4471230", 46, vector_loops_4471230_inputs, 8, 2, vector_loops_4471230_palette, vector_loops_4471230_arrays},
#endif
    {"vector_loops_5377945", 47, vector_loops_5377945_inputs, 8, 2, vector_loops_5377945_palette, vector_loops_5377945_arrays},
#if defined ALL
    {"vector_loops_56982449", 48, vector_loops_56982449_inputs, 8, 2, vector_loops_56982449_palette, vector_loops_56982449_arrays},
#endif
#if defined ALL
    {"vector_loops_98950411", 49, vector_loops_98950411_inputs, 8, 2, vector_loops_98950411_palette, vector_loops_98950411_arrays},
#endif
#if defined ALL
    {"vector_loops_1981114", 50, vector_loops_1981114_inputs, 8, 5, vector_loops_1981114_palette, vector_loops_1981114_arrays},
#endif
#if defined ALL
    {"vector_loops_645616", 51, vector_loops_645616_inputs, 8, 5, vector_loops_645616_palette, vector_loops_645616_arrays},
#endif
#if defined ALL
    {"vector_loops_94419", 52, vector_loops_94419_inputs, 8, 5, vector_loops_94419_palette, vector_loops_94419_arrays},
#endif
#if defined ALL
    {"vector_loops_15370911", 53, vector_loops_15370911_inputs, 8, 2, vector_loops_15370911_palette, vector_loops_15370911_arrays},
#endif
#if defined ALL
    {"vector_loops_2273656", 54, vector_loops_2273656_inputs, 8, 2, vector_loops_2273656_palette, vector_loops_2273656_arrays},
#endif
#if defined ALL
    {"vector_loops_36242438", 55, vector_loops_36242438_inputs, 8, 2, vector_loops_36242438_palette, vector_loops_36242438_arrays},
#endif
#if defined ALL
    {"vector_loops_50297162", 56, vector_loops_50297162_inputs, 8, 2, vector_loops_50297162_palette, vector_loops_50297162_arrays},
#endif
    {"vector_loops_64836645", 57, vector_loops_64836645_inputs, 8, 2, vector_loops_64836645_palette, vector_loops_64836645_arrays},
    {"vector_loops_67053098", 58, vector_loops_67053098_inputs, 8, 2, vector_loops_67053098_palette, vector_loops_67053098_arrays},
#if defined ALL
    {"vector_loops_94993385", 59, vector_loops_94993385_inputs, 8, 2, vector_loops_94993385_palette, vector_loops_94993385_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_15484634", 60, vector_loops_15484634_inputs, 12, 4, vector_loops_15484634_palette, vector_loops_15484634_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_1404318", 61, vector_loops_1404318_inputs, 12, 4, vector_loops_1404318_palette, vector_loops_1404318_arrays},
#endif
#if defined ALL
    {"vector_loops_22645419", 62, vector_loops_22645419_inputs, 12, 4, vector_loops_22645419_palette, vector_loops_22645419_arrays},
#endif
#if defined ALL
    {"vector_loops_27941540", 63, vector_loops_27941540_inputs, 12, 4, vector_loops_27941540_palette, vector_loops_27941540_arrays},
#endif
#if defined ALL
    {"vector_loops_3390207", 64, vector_loops_3390207_inputs, 12, 4, vector_loops_3390207_palette, vector_loops_3390207_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_57702279", 65, vector_loops_57702279_inputs, 12, 4, vector_loops_57702279_palette, vector_loops_57702279_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_90282290", 66, vector_loops_90282290_inputs, 12, 4, vector_loops_90282290_palette, vector_loops_90282290_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_99764625", 67, vector_loops_99764625_inputs, 12, 4, vector_loops_99764625_palette, vector_loops_99764625_arrays},
#endif
#if defined ALL
    {"vector_loops_39620313", 68, vector_loops_39620313_inputs, 12, 3, vector_loops_39620313_palette, vector_loops_39620313_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"vector_loops_44744904", 69, vector_loops_44744904_inputs, 12, 3, vector_loops_44744904_palette, vector_loops_44744904_arrays},
#endif
#if defined ALL
    {"vector_loops_49754311", 70, vector_loops_49754311_inputs, 12, 3, vector_loops_49754311_palette, vector_loops_49754311_arrays},
#endif
#if defined ALL
    {"vector_loops_64109053", 71, vector_loops_64109053_inputs, 12, 3, vector_loops_64109053_palette, vector_loops_64109053_arrays},
#endif
#if defined ALL
    {"vector_loops_4404285", 72, vector_loops_4404285_inputs, 8, 6, vector_loops_4404285_palette, vector_loops_4404285_arrays},
#endif
#if defined ALL
    {"vector_loops_21138517", 73, vector_loops_21138517_inputs, 8, 4, vector_loops_21138517_palette, vector_loops_21138517_arrays},
#endif
#if defined ALL
    {"vector_loops_2955083", 74, vector_loops_2955083_inputs, 8, 4, vector_loops_2955083_palette, vector_loops_2955083_arrays},
#endif
#if defined ALL
    {"vector_loops_38898016", 75, vector_loops_38898016_inputs, 8, 4, vector_loops_38898016_palette, vector_loops_38898016_arrays},
#endif
#if defined ALL
    {"vector_loops_6811355", 76, vector_loops_6811355_inputs, 8, 3, vector_loops_6811355_palette, vector_loops_6811355_arrays},
#endif
#if defined ALL
    {"vector_loops_3684824", 77, vector_loops_3684824_inputs, 8, 3, vector_loops_3684824_palette, vector_loops_3684824_arrays},
#endif
    {"vector_loops_95236026", 78, vector_loops_95236026_inputs, 8, 3, vector_loops_95236026_palette, vector_loops_95236026_arrays},
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_loops_14683720", 79, vector_loops_14683720_inputs, 12, 2, vector_loops_14683720_palette, vector_loops_14683720_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_loops_25875025", 80, vector_loops_25875025_inputs, 12, 2, vector_loops_25875025_palette, vector_loops_25875025_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_loops_28052349", 81, vector_loops_28052349_inputs, 12, 2, vector_loops_28052349_palette, vector_loops_28052349_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_loops_30087282", 82, vector_loops_30087282_inputs, 12, 2, vector_loops_30087282_palette, vector_loops_30087282_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_loops_33365342", 83, vector_loops_33365342_inputs, 12, 2, vector_loops_33365342_palette, vector_loops_33365342_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_loops_3448045", 84, vector_loops_3448045_inputs, 12, 2, vector_loops_3448045_palette, vector_loops_3448045_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_loops_73882731", 85, vector_loops_73882731_inputs, 12, 2, vector_loops_73882731_palette, vector_loops_73882731_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_loops_85575524", 86, vector_loops_85575524_inputs, 12, 2, vector_loops_85575524_palette, vector_loops_85575524_arrays},
#endif
#if defined ALL
    {"vector_loops_3482697", 87, vector_loops_3482697_inputs, 8, 2, vector_loops_3482697_palette, vector_loops_3482697_arrays},
#endif
#if defined ALL
    {"vector_loops_42460543", 88, vector_loops_42460543_inputs, 8, 2, vector_loops_42460543_palette, vector_loops_42460543_arrays},
#endif
#if defined ALL
    {"vector_loops_60766922", 89, vector_loops_60766922_inputs, 8, 2, vector_loops_60766922_palette, vector_loops_60766922_arrays},
#endif
#if defined ALL
    {"vector_loops_884969", 90, vector_loops_884969_inputs, 8, 2, vector_loops_884969_palette, vector_loops_884969_arrays},
#endif
    {0},
};
static const struct Case *volatile first_case = cases;

NOINLINE int Bench(void) {
  int failures = 0;
  for (const struct Case *test = first_case; test->name; test++)
    failures += !Survives(test);
  return failures;
}

int main(int argc, char **argv) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &(struct sigaction){.sa_handler = Recover}, NULL);
  setvbuf(stdout, NULL, _IOLBF, 0);
  int iterations = argc > 1 ? atoi(argv[1]) : 1, failures = Bench();
  for (int n = 1; n < iterations && !failures; n++)
    failures = Bench();
  return failures ? 255 : 100;
}
