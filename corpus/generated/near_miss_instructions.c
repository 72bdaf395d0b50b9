// near_miss_instructions: operations that are combined into machine instructions. Each case is one
// small function, followed by its inputs. The wanted results come from the generator's evaluator,
// and no compiler. `optstone generate` writes this file: do not edit it. Most cases are built only
// with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fno-tree-forwprop -fno-tree-fre -fno-tree-ccp -fno-tree-vrp -fno-tree-pre -fno-tree-dominator-opts -fno-tree-reassoc -fno-ssa-phiopt -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -Og %{bits} -fno-tree-forwprop -fno-tree-fre -fno-tree-ccp -fno-tree-ter -fif-conversion -fexpensive-optimizations -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 %{bits} -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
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
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && defined __BYTE_ORDER__
#define ENDIAN(little, big) big
#else
#define ENDIAN(little, big) little
#endif
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif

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

union Bytes16 {
  uint8_t u8[16];
  int8_t i8[16];
  uint16_t u16[8];
  int16_t i16[8];
  uint32_t u32[4];
  int32_t i32[4];
  uint64_t u64[2];
  int64_t i64[2];
};
typedef int32_t i32x4 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));
typedef uint8_t u8x16 __attribute__((vector_size(16)));
#if defined __SIZEOF_INT128__
__attribute__((unused)) HARNESS unsigned __int128 Made_u128(uint64_t word) {
  unsigned __int128 number = (int64_t)word, one = 1;
  if ((int64_t)word == (int32_t)word)
    return number;
  return number << 64 ^ (word & 2 ? word & 1 ? (one << 64) - 1 : one * (word * 3) : 0);
}
__attribute__((unused)) HARNESS uint64_t Digest_u128(unsigned __int128 value) {
  uint64_t total = 0;
  for (volatile int by = 0; by < 128; by += 64)
    total = (total ^ total >> 32) * 31 + (uint64_t)(value >> by);
  return total;
}
#endif
int16_t a2_i16[2];
int64_t a2_i64[2];
int8_t a2_i8[2];
uint16_t a2_u16[2];
uint32_t a2_u32[2];
uint64_t a2_u64[2];
uint8_t a2_u8[2];
int16_t a4_i16[4];
int32_t a4_i32[4];
int64_t a4_i64[4];
int8_t a4_i8[4];
uint16_t a4_u16[4];
uint32_t a4_u32[4];
uint64_t a4_u64[4];
uint8_t a4_u8[4];
uint64_t a64_u64[64];
uint32_t a8_u32[8];
uint64_t a8_u64[8];
int64_t b2_i64[2];
uint16_t b2_u16[2];
uint64_t b2_u64[2];
int16_t b4_i16[4];
int8_t b4_i8[4];
uint16_t b4_u16[4];
uint32_t b8_u32[8];
uint64_t b8_u64[8];
uint16_t o16_u16[16];
uint8_t o16_u8[16];
int16_t o2_i16[2];
int32_t o2_i32[2];
int64_t o2_i64[2];
int8_t o2_i8[2];
uint16_t o2_u16[2];
uint32_t o2_u32[2];
uint64_t o2_u64[2];
uint8_t o2_u8[2];
int16_t o4_i16[4];
int32_t o4_i32[4];
int64_t o4_i64[4];
uint64_t o4_u64[4];
uint8_t o4_u8[4];

#if defined ALL
// From the sketch above_zero_by_bits.
NOINLINE int32_t instructions_39884236(int32_t x, int32_t y) {
  int32_t a = x >> 31;
  uint32_t b = (uint32_t)a - y;
  return (int32_t)b < 0;
}
static const uint64_t instructions_39884236_inputs[] = {
    1, 0, 31, 31,
    0, 0, 0xffffffff9bd16f04, 0xffffffff9bd16f04,
    0, 0, 0, -1,
    1, 0, 32, 1,
    0, 0, 7, 0,
    1, 0, 0x7fffffff, 0xffffffff80000000,
    1, 0, 1, 962,
    0, 0, 0xffffffff80000000, 0xffffffff80000001,
    1, 0, 0xffffffff80000079, 0x7fffffff,
    0, 0, 2, 0xffffffff80000001,
    0, 0, -1, 0xffffffff80000001,
    1, 0, 0xffffffff80000000, 0,
};
#endif

#if defined ALL
// From the sketch above_zero_by_bits.
NOINLINE int64_t instructions_44261827(int64_t x, int64_t y) {
  int64_t a = x >> 63;
  uint64_t b = (uint64_t)a - x;
  return b >> 63;
}
static const uint64_t instructions_44261827_inputs[] = {
    0, 0, 0x8000000000000000, 0x7fffffffffffffff,
    1, 0, 4030, 0x7ffffffffffffffe,
    1, 0, 1, 4030,
    0, 0, 0, -63,
    0, 0, -2, 0x1000000000001,
    1, 0, 0x3ff68c2c57b8dcff, 0x1000000000001,
    0, 0, 0xdbd67271dc603713, 9,
    0, 0, 0xffff000000000000, 64,
    1, 0, 0x7fffffffffffffff, 0x648a93e91095df0e,
    0, 0, -1, 0x7ffffffffffffffe,
    1, 0, 4, 4,
    1, 0, 3, 2,
};
#endif

#if defined ALL
// From the sketch above_zero_by_bits.
NOINLINE int64_t instructions_86737657(int64_t x, int64_t y) {
  int64_t a = x >> 62;
  uint64_t b = (uint64_t)a - x;
  return (int64_t)b != 1;
}
static const uint64_t instructions_86737657_inputs[] = {
    1, 0, 0x7fffffffffffffff, 7,
    0, 0, -2, -1,
    1, 0, 0, 0xffffffff80000001,
    1, 0, 0x8000000000000001, 0x8000000000000002,
    1, 0, 1, 0x4000000000000000,
    1, 0, 0x8000000000000000, 0x4000000000000001,
    1, 0, 61, 0x8000000000000000,
    1, 0, 0x4000000000000000, 0x7fffffffffffffff,
    1, 0, -1, 0xffffffff80000001,
    1, 0, 0x7fffffffffffffff, 0x7ffffffe,
    1, 0, 0xc9af64fa73ab590c, 62,
    1, 0, 0xbfffffffffffffff, 3,
};
#endif

#if defined ALL
// From the sketch absorbed_operand.
NOINLINE uint8_t instructions_24413288(uint8_t x, uint8_t y, uint8_t z) {
  int32_t t = ~x;
  uint8_t n = t;
  int32_t t2 = y | n;
  uint8_t a = t2;
  uint8_t b = a;
  uint8_t c = x;
  return c & b;
}
static const uint64_t instructions_24413288_inputs[] = {
    0, 0, 32, 31, 242,
    32, 0, 33, 32, 32,
    0, 0, 255, 0, 31,
    254, 0, 254, 255, 32,
    0, 0, 225, 4, 128,
    0, 0, 128, 4, 4,
    31, 0, 255, 31, 32,
    1, 0, 1, 83, 0,
    252, 0, 254, 253, 255,
    32, 0, 33, 224, 32,
    0, 0, 8, 128, 33,
    0, 0, 29, 0, 0,
};
#endif

#if defined ALL
// From the sketch absorbed_operand.
NOINLINE uint64_t instructions_38796542(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t n = ~x;
  uint64_t t = y & n;
  uint64_t a = t;
  uint64_t b = ~a;
  uint64_t c = (int64_t)x;
  return b ^ c;
}
static const uint64_t instructions_38796542_inputs[] = {
    0x7ffffffc, 0, 0xffffffff80000001, 0xffffffff80000002, 0xffffffff80000001,
    0, 0, 0x7fffffff, 0xffffffff80000001, 0x878e3778a1557ee,
    0xffffffff80000001, 0, 0x7ffffffe, 0x7ffffffe, 0x8000000000000000,
    0xffffffff00000000, 0, 0x80000000, 0x7fffffff, 0xffffffff80000001,
    0x7fffffff80000000, 0, 0x7fffffff, 0x8000000000000000, 0x8000000000000000,
    0, 0, -1, 0x7ffffffe, 0xffffffff80000002,
    0x7ffffffe, 0, 0x80000000, 0xffffffff80000001, -2,
    0xffffffff80000000, 0, 1, 0x7fffffff, 0x80000000,
    0xffffffff7ffffffe, 0, 0x80000000, 0x80000001, 0x7fffffff,
    0xffffffff80000000, 0, 0x7fffffff, 0, 3,
    0, 0, 0xffffffff80000001, 0x7fffffff, 0xd9df20b651ae8cee,
    0xffffffff7ffffffb, 0, 4, 0x80000000, 0x8000000000000000,
};
#endif

// From the sketch absorbed_operand.
NOINLINE uint8_t instructions_7775828(uint8_t x, uint8_t y, uint8_t z) {
  int32_t t = ~x;
  uint8_t n = t;
  int32_t t2 = y | n;
  uint8_t a = t2;
  uint8_t b = a;
  uint8_t c = z;
  return c & b;
}
static const uint64_t instructions_7775828_inputs[] = {
    210, 0, 32, 31, 242,
    0, 0, 225, 4, 128,
    0, 0, 255, 0, 31,
    32, 0, 33, 224, 32,
    253, 0, 254, 253, 255,
    0, 0, 1, 83, 0,
    4, 0, 128, 4, 4,
    0, 0, 255, 31, 32,
    96, 0, 31, 32, 127,
    8, 0, 255, 255, 8,
    33, 0, 8, 128, 33,
    32, 0, 33, 32, 32,
};

#if defined ALL
// From the sketch absorbed_operand.
NOINLINE uint8_t instructions_8996028(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t n = x;
  int32_t t = n | y;
  uint8_t a = t;
  uint8_t b = ~a;
  uint8_t c = z;
  return b | c;
}
static const uint64_t instructions_8996028_inputs[] = {
    246, 0, 9, 1, 0,
    235, 0, 8, 20, 105,
    255, 0, 1, 0, 1,
    134, 0, 248, 9, 128,
    255, 0, 0, 0, 9,
    255, 0, 247, 10, 255,
    194, 0, 1, 127, 194,
    11, 0, 254, 20, 10,
    127, 0, 255, 9, 127,
    255, 0, 247, 246, 247,
    43, 0, 246, 128, 43,
    77, 0, 0, 179, 5,
};
#endif

#if defined ALL
// From the sketch address_register_reused.
NOINLINE uint32_t instructions_18310048_get(uint32_t *p, uint64_t i) {
  return p[i] + p[1];
}
NOINLINE uint32_t instructions_18310048(uint32_t x) {
  uint64_t i = x & 3;
  uint32_t r = instructions_18310048_get(a8_u32 + 2, i);
  uint32_t s = instructions_18310048_get(a8_u32 + 2, i);
  return r * 3 + s;
}
static const uint64_t instructions_18310048_inputs[] = {
    0xed9556088490c32f, 53, 0,
    0xc3e2e5e962b3d557, 141, 2,
    0x55937ace6237ceb7, 21, 0xfffffffd,
    0xb8238377050db901, 65, 27,
    0xc1ec4b0933563533, 234, 1,
    0x8bb8d68821f9d10, 63, 0xffffffff,
    0x55937aed6237ce3b, 21, 0xfffffffe,
    0xc1ec4b197c93ce8b, 234, 0x9a6c97b8,
    0x543a6406aada0fc3, 23, 0x7fffffff,
    0x4c6ec4c84403594f, 137, 1,
    0xa830e539998f7f20, 224, 1,
    0xb075a5d667080e0, 56, 5,
};
static const uint64_t instructions_18310048_palette[] = {3, 2, 0xc3a6ace7, 0xeb8d4b49, 4, -2, 3, 1};
static const struct Array instructions_18310048_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch address_register_reused.
NOINLINE uint32_t instructions_34483510_get(uint32_t *p, uint64_t i) {
  return p[i] + p[1];
}
NOINLINE uint32_t instructions_34483510(uint32_t x) {
  uint64_t i = x & 3;
  uint32_t r = instructions_34483510_get(a8_u32 + 2, i);
  uint32_t s = instructions_34483510_get(a8_u32 + 2, i);
  uint32_t t = r * 3;
  uint32_t t2 = t + s;
  return t2;
}
static const uint64_t instructions_34483510_inputs[] = {
    0x51872a827c8bca25, 138, 1,
    0x53ad9951fc3833de, 107, 0xfffffffe,
    0xfb005ea54b6fdb8d, 45, 0x400000,
    0x6d026f15344ca932, 117, 0x7bfe4d4f,
    0xb5dcab41e2dacece, 210, 0xe2f1b0eb,
    0x7c598d557182c95b, 125, 0,
    0x2c0fc4a3e16e0f4c, 168, 0x8e3333d8,
    0x160eb4bacce101c0, 20, 0xffffffff,
    0x987ab8a06853a24b, 189, 1,
    0xb5dcab3fafeb6fce, 210, 0x80000000,
    0xcca4fc32a0f07d69, 203, 0xfffffffd,
    0x6ae1e25631cff013, 181, 1,
};
static const uint64_t instructions_34483510_palette[] = {0, 1, 0, 4, 0x80000000, 0x400000, -3, -1};
static const struct Array instructions_34483510_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch address_register_reused.
NOINLINE uint32_t instructions_38688057_get(uint32_t *p, uint64_t i) {
  return p[i] + p[1];
}
NOINLINE uint32_t instructions_38688057(uint32_t x) {
  uint64_t i = x & 3;
  uint32_t r = instructions_38688057_get(a8_u32 + 2, i);
  uint32_t s = instructions_38688057_get(a8_u32 + 1, i);
  uint32_t t = r * 3;
  uint32_t t2 = t + s;
  return t2;
}
static const uint64_t instructions_38688057_inputs[] = {
    0x7144578d3c5490e3, 99, 0x3bcf0452,
    0xf8c0f9630396ef7e, 91, 1,
    0xb5dcab45a9b406cd, 210, 0xe2f1b0eb,
    0x7c598d557182c91d, 125, 0,
    0x6d026f15344ca913, 117, 0x7bfe4d4f,
    0x987ab8a06853a324, 189, 7,
    0, 146, 0xdca7ee9a,
    0x160eb4bacce101c0, 20, 0xffffffff,
    0x6261fe944dc5726a, 209, 0x9264aa53,
    0x2c0fc4a163121f6e, 168, 0x8e3333d8,
    0x987ab8a06853a191, 189, 1,
    0xb5dcab429f995130, 210, 0x80000000,
};
static const uint64_t instructions_38688057_palette[] = {0, 1, 0, 4, 0x80000000, 0x400000, -3, -1};
static const struct Array instructions_38688057_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch address_register_reused.
NOINLINE uint32_t instructions_9447342_get(uint32_t *p, uint64_t i) {
  return p[i] + p[1];
}
NOINLINE uint32_t instructions_9447342(uint32_t x) {
  uint64_t i = x & 3;
  uint32_t r = instructions_9447342_get(a8_u32 + 2, i);
  uint32_t s = instructions_9447342_get(b8_u32 + 2, i);
  uint32_t t = r * 3;
  uint32_t t2 = t + s;
  return t2;
}
static const uint64_t instructions_9447342_inputs[] = {
    0x83d1525eda62ab0a, 99, 0x3bcf0452,
    0x25d1d56a600206dc, 189, 7,
    0xacba2d2cfcdeabc0, 57, 0x80000000,
    0x1eb616df0d635831, 181, 1,
    0x3044b075ea88a7fa, 91, 0xff800002,
    0x83d1525eda62aecb, 99, 0x3bcf0454,
    0x25d1d92b6001f7d8, 189, 0xfffffffe,
    0x77c1195a3ec4f26d, 117, 0x7bfe4d4e,
    0xa31715ea3fb486b1, 187, 2,
    0x89c6196f381a54b2, 125, 0,
    0xd1269fed26359039, 203, 0xfffffffd,
    0x42a8b35f7a117fc4, 138, 1,
};
static const uint64_t instructions_9447342_palette[] = {0, 1, 0, 4, 0x80000000, 0x400000, -3, -1};
static const struct Array instructions_9447342_arrays[] = {{a8_u32, 8, U32, 'a'}, {b8_u32, 8, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch address_scaled.
NOINLINE uint64_t instructions_25992211(int32_t i, int32_t j) {
  int64_t k = -i;
  int64_t m = j - k;
  return a64_u64[m + 24];
}
static const uint64_t instructions_25992211_inputs[] = {
    0x2ce2aa2f678fd081, 44, -2, -1,
    0x4413aa54a9867e08, 20, 5, 1,
    0x4733a3aca2bfd37, 143, 1, 0,
    0x16d5adab13e9b481, 116, 6, -3,
    0x54af41d303ebece6, 187, 0, -2,
    0xdd2dbd7b63ff9f14, 11, -1, 5,
    0x3dd2c22be56e9c83, 100, -3, -3,
    0x5ed8bd083289488a, 82, 0, 0,
    0x6a1e1bd8621324a2, 33, 0, -1,
    0x493a339e2795fc73, 102, 5, 4,
    0x49a5701e3872a700, 136, -2, 1,
    0x45106aa601708249, 71, 0, 7,
};
static const uint64_t instructions_25992211_palette[] = {1, 0, -32768, 23, 0x80000000, 4, 0xcc77b9f3daa636db, 6};
static const struct Array instructions_25992211_arrays[] = {{a64_u64, 64, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch addresses_in_one_register.
static uint32_t instructions_37496643_c[8];
NOINLINE uint32_t instructions_37496643_entry(uint32_t x) {
  uint32_t i = x & 3;
  __asm__ volatile("" : : "r"(a8_u32 + 1) : "memory");
  __asm__ volatile("" : : "r"(a8_u32 + 2) : "memory");
  a8_u32[i] = 0;
  __asm__ volatile("" ::: "memory");
  a8_u32[i + 2] = x;
  __asm__ volatile("" ::: "memory");
  instructions_37496643_c[i] = 5;
  __asm__ volatile("" ::: "memory");
  return b8_u32[i + 1] + instructions_37496643_c[2];
}
NOINLINE uint32_t instructions_37496643(uint32_t x) {
  uint32_t outcome = instructions_37496643_entry(x);
  instructions_37496643_c[0] = 0;
  instructions_37496643_c[1] = 0;
  instructions_37496643_c[2] = 0;
  instructions_37496643_c[3] = 0;
  instructions_37496643_c[4] = 0;
  instructions_37496643_c[5] = 0;
  instructions_37496643_c[6] = 0;
  instructions_37496643_c[7] = 0;
  return outcome;
}
static const uint64_t instructions_37496643_inputs[] = {
    0xa3642c5b975f4db8, 160, 0xf04bf1a9,
    0xae311835cb5cea52, 3, 0xfffffffe,
    0x68c79b3350a85d8e, 51, 0,
    0x1c5d50d7a1149452, 146, 0xffffffff,
    0xf5f14392b49aaa36, 3, 1,
    0xece75b25e140d895, 19, 6,
    0x84b38eee6b16230b, 228, 0x494c1261,
    0x4b145094d77f8521, 194, 0x80000000,
    0x8502b66d8cac5e63, 56, 32767,
    0x1635d02706de2cda, 30, 2,
    0x2c8748408f63f0bc, 230, 1,
    0x307ea43b4ffb6561, 96, 2,
};
static const uint64_t instructions_37496643_palette[] = {1, 6, -2, 0x1648cf75, 2, 1, 3, -32766};
static const struct Array instructions_37496643_arrays[] = {{a8_u32, 8, U32, 'a'}, {b8_u32, 8, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch at_most_zero_by_bits.
NOINLINE uint32_t instructions_4184194(uint32_t x, uint32_t y) {
  uint32_t a = x - 1;
  uint32_t t = a | x;
  uint32_t b = t;
  int32_t t2 = (int32_t)b;
  int32_t t3 = t2 == 1;
  return t3;
}
static const uint64_t instructions_4184194_inputs[] = {
    0, 0, 0x80000000, 1,
    1, 0, 1, 0xffffffff,
    0, 0, 2, 0xfffffffd,
    0, 0, 0xd30af43c, 0x7fffffff,
    0, 0, 0x7fffffff, 1,
    0, 0, 0, 0,
    0, 0, 0xffffffff, 1,
    0, 0, 0x80000001, 2,
    0, 0, 6, 0x57f039fb,
    0, 0, 3, 1,
    0, 0, 0xfffffffe, 0x4f1e43f5,
    0, 0, 0xfffffffe, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch at_most_zero_by_bits.
NOINLINE uint32_t instructions_58367625(uint32_t x, uint32_t y) {
  uint32_t a = x - 1;
  uint32_t t = a | y;
  uint32_t b = t;
  int32_t t2 = (int32_t)b;
  int32_t t3 = t2 == 1;
  return t3;
}
static const uint64_t instructions_58367625_inputs[] = {
    0, 0, 0x80000000, 1,
    1, 0, 2, 0,
    0, 0, 1, 0xffffffff,
    0, 0, 0xfffffffe, 0x4f1e43f5,
    0, 0, 3, 0x1d6b5cea,
    0, 0, 0xffffffff, 0xbb31af4e,
    0, 0, 6, 0x57f039fb,
    0, 0, 1, 0,
    0, 0, 0, 0x80000001,
    0, 0, 0x80000001, 2,
    0, 0, 0xd30af43c, 0x7fffffff,
    0, 0, 0x7fffffff, 1,
};
#endif

// From the sketch at_most_zero_by_bits.
NOINLINE uint32_t instructions_67588230(uint32_t x, uint32_t y) {
  uint32_t a = x - 1;
  int32_t b = a | x;
  return (int32_t)b < 0;
}
static const uint64_t instructions_67588230_inputs[] = {
    0, 0, 0x2b38d882, 2,
    1, 0, 0, 0,
    0, 0, 1, 0xffffffff,
    1, 0, 0xe97f5093, 0xffffffff,
    0, 0, 0x7fffffff, 0xfffffffe,
    0, 0, 2, 0,
    1, 0, 0xfffffffe, 0xfffffffe,
    1, 0, 0x80000000, 0,
    1, 0, 0xffffffff, 0xfffffffe,
    0, 0, 11, 0,
    1, 0, 0xffffffff, 0x7fffffff,
    0, 0, 0x294510ff, 2,
};

#if defined ALL
// From the sketch at_most_zero_by_bits.
NOINLINE uint32_t instructions_81729578(uint32_t x, uint32_t y) {
  uint32_t a = x - 2;
  uint32_t t = a | x;
  uint32_t b = t;
  int32_t t2 = (int32_t)b;
  int32_t t3 = t2 == 1;
  return t3;
}
static const uint64_t instructions_81729578_inputs[] = {
    0, 0, 0x80000000, 0xffffffff,
    0, 0, 2, 1,
    0, 0, 3, 0xffffffff,
    0, 0, 1, 1,
    0, 0, 0x7fffffff, 1,
    0, 0, 0x9350f8b7, 0x9350f8b8,
    0, 0, 0, 0,
    0, 0, 0x80000002, 0xffffffff,
    0, 0, 0x80000001, 0x80000000,
    0, 0, 0xffffffff, 0xfffffffe,
    0, 0, 0xfffffffe, 0x4f1e43f5,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch bit_changed_if_tested.
NOINLINE uint16_t instructions_17086609(uint16_t x, uint16_t y) {
  int32_t t = y & 8;
  uint16_t a = t;
  if (a == 0)
    x ^= 8;
  return x;
}
static const uint64_t instructions_17086609_inputs[] = {
    0, 0, 8, 71,
    18773, 0, 18773, 61118,
    65527, 0, 65535, 0,
    32776, 0, 32768, 7,
    1, 0, 9, 32768,
    8, 0, 0, 1,
    1, 0, 1, 8,
    64, 0, 64, 65535,
    4095, 0, 4095, 65279,
    9, 0, 9, 32767,
    32759, 0, 32767, 7,
    72, 0, 64, 3,
};
#endif

#if defined ALL
// From the sketch bit_changed_if_tested.
NOINLINE uint32_t instructions_63398443(uint32_t x, uint32_t y) {
  uint32_t a = x & 1;
  int32_t t = a == 0;
  if (t)
    x &= -2;
  return x;
}
static const uint64_t instructions_63398443_inputs[] = {
    0x80000000, 0, 0x80000000, 1,
    0x7fffffff, 0, 0x7fffffff, 1,
    0, 0, 0, 0,
    2, 0, 2, 0xfffffffd,
    0xfffff000, 0, 0xfffff000, 3,
    4097, 0, 4097, 4097,
    1, 0, 1, 0,
    0xffffffff, 0, 0xffffffff, 0xfffffffd,
    0x80000003, 0, 0x80000003, 0xfffffffd,
    0, 0, 0, 0xffffffff,
    2, 0, 2, 1,
    3, 0, 3, 2,
};
#endif

#if defined ALL
// From the sketch bit_changed_if_tested.
NOINLINE uint8_t instructions_64412594(uint8_t x, uint8_t y) {
  uint8_t a = x & 8;
  if ((uint32_t)a == 0)
    x |= 4;
  return x;
}
static const uint64_t instructions_64412594_inputs[] = {
    4, 0, 0, 9,
    253, 0, 253, 36,
    5, 0, 1, 4,
    255, 0, 255, 1,
    252, 0, 252, 64,
    68, 0, 64, 4,
    5, 0, 5, 254,
    63, 0, 63, 1,
    255, 0, 255, 127,
    5, 0, 5, 253,
    164, 0, 164, 0,
    4, 0, 0, 35,
};
#endif

#if defined ALL
// From the sketch bit_field_compared.
struct instructions_1670854_S {
  int32_t low : 3;
  int32_t mid : 5;
  int32_t high : 8;
};
struct instructions_1670854_S instructions_1670854_g;
NOINLINE int32_t instructions_1670854_entry(int32_t x) {
  instructions_1670854_g.low = x;
  instructions_1670854_g.mid = x >> 2;
  instructions_1670854_g.high = x;
  __asm__ volatile("" ::: "memory");
  int32_t v = instructions_1670854_g.high;
  int32_t t = v == 256;
  return t;
}
NOINLINE int32_t instructions_1670854(int32_t x) {
  int32_t outcome = instructions_1670854_entry(x);
  instructions_1670854_g = (struct instructions_1670854_S){0};
  return outcome;
}
static const uint64_t instructions_1670854_inputs[] = {
    0, 0, -1,
    0, 0, 256,
    0, 0, 7,
    0, 0, 1,
    0, 0, 0xffffffff80000002,
    0, 0, -3,
    0, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000000,
    0, 0, 0,
    0, 0, -65537,
    0, 0, 0x7fffffff,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch bit_field_compared.
struct instructions_76757302_S {
  uint32_t low : 8;
  uint32_t mid : 5;
  uint32_t high : 8;
};
struct instructions_76757302_S instructions_76757302_g;
NOINLINE int32_t instructions_76757302_entry(uint32_t x) {
  instructions_76757302_g.low = x;
  instructions_76757302_g.mid = x >> 2;
  instructions_76757302_g.high = x;
  __asm__ volatile("" ::: "memory");
  uint32_t v = instructions_76757302_g.high;
  return v < 256;
}
NOINLINE int32_t instructions_76757302(uint32_t x) {
  int32_t outcome = instructions_76757302_entry(x);
  instructions_76757302_g = (struct instructions_76757302_S){0};
  return outcome;
}
static const uint64_t instructions_76757302_inputs[] = {
    1, 0, 0x80000000,
    1, 0, 2,
    1, 0, 255,
    1, 0, 1,
    1, 0, 0,
    1, 0, 0xffffffff,
    1, 0, 4,
    1, 0, 0xb65f3820,
    1, 0, 0x90cd0d3f,
    1, 0, 0x7fffffff,
    1, 0, 0x2facb1a5,
    1, 0, 8,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch bits_counted_after_step.
NOINLINE int32_t instructions_27126747(uint64_t x) {
  uint64_t t = ~x;
  uint64_t a = t;
  int32_t c = __builtin_parityll(a);
  return c < 0;
}
static const uint64_t instructions_27126747_inputs[] = {
    0, 0, -2,
    0, 0, 9,
    0, 0, 0,
    0, 0, 2,
    0, 0, -1,
    0, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0xab9b78182b511427,
    0, 0, -8,
    0, 0, 1,
    0, 0, 8,
    0, 0, 7,
};
#endif

#if defined ALL
// From the sketch both_arms_computed.
NOINLINE uint64_t instructions_10008370(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (x == y) {
    x = z ^ 5;
    r = z + y;
  } else {
    y = x | 3;
    uint64_t t = y + z;
    r = t;
  }
  uint64_t t2 = r + x;
  return t2;
}
static const uint64_t instructions_10008370_inputs[] = {
    3, 0, 0x8000000000000000, -2, 0,
    -3, 0, 4, 4, -5,
    0x2ede1b874eff8fe2, 0, -1, 1, 0x2ede1b874eff8fe4,
    1, 0, 0, 0x5e2d74ee1ffb7015, -2,
    0x80000003, 0, 1, 0, 0x7fffffff,
    0x8000000000000008, 0, 0x7fffffffffffffff, 0x7fffffffffffffff, 6,
    0, 0, 0, -1, -3,
    -3, 0, -1, 0, -1,
    -1, 0, 0, 2, -4,
    9, 0, 4, 4, 0,
    0x92efb6ec390257c2, 0, 0x7fffffffffffffff, 0, 0x92efb6ec390257c4,
    7, 0, 0, 1, 4,
};
#endif

#if defined ALL
// From the sketch both_sides_narrowed.
NOINLINE int32_t instructions_27155217(int8_t x, int8_t y) {
  int64_t p = a2_i8[0];
  int64_t q = (int8_t)a2_i8[1];
  uint8_t t = (uint8_t)255;
  int64_t t2 = p & t;
  int64_t c = t2;
  int64_t d = q & (uint8_t)255;
  int32_t t3 = c < d;
  return t3;
}
static const uint64_t instructions_27155217_inputs[] = {
    0xe405e6efb4e754ba, 232, 4, 126,
    0xade46ad5e1d1a271, 166, 1, 1,
    0x1cc368f8b0f50bc0, 224, 127, 127,
    0x442feb740bf74163, 99, 1, 56,
    0xa26526bfd4584f26, 53, 127, 0,
    0x853649984fccea6b, 21, -1, -2,
    0x2efdabf935585a7a, 226, 127, -1,
    0x27cee65c030dadca, 115, -109, 2,
    0xe6908a0cca8a2000, 50, 8, -1,
    0, 44, 13, 9,
    0x366654efc5535ff9, 165, 4, 4,
    0x44636177eadfb59c, 201, 2, 9,
};
static const uint64_t instructions_27155217_palette[] = {128, 4, 4, 2, -255, -127, 255, 0};
static const struct Array instructions_27155217_arrays[] = {{a2_i8, 2, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch both_sides_narrowed.
NOINLINE int32_t instructions_68074667(int16_t x, int16_t y) {
  int64_t p = a2_i16[0];
  int64_t q = (uint16_t)a2_i16[1];
  int64_t c = p & (uint16_t)0xffff;
  int64_t d = q & (uint16_t)0xffff;
  int32_t t = c >= d;
  return t;
}
static const uint64_t instructions_68074667_inputs[] = {
    0xe0f3b6eb9adcc79d, 30, 6, 1,
    0xca009717f87d8898, 167, 0, 22343,
    0xe50735030f7199f6, 124, 11, 3,
    0x6c3247d3eded6347, 221, 1, 1,
    0x9366cc245441b447, 153, 1, -1,
    0xba34200c1fba6d04, 84, 1, 10,
    0x6bcb5bcc301c7ad5, 183, 0, 4,
    0x853649984fccea8a, 21, 1, 7,
    0x3632deebe66aebdf, 215, 0, 0,
    0x366654efc5536018, 95, -3, -10,
    0xe2034ac8ffd2ca9f, 104, 32767, 9,
    0xa6d48f30b671b4cd, 181, -2, 10,
};
static const uint64_t instructions_68074667_palette[] = {0x1fffc, -10, 31403, 18028, 19639, -10, -32767, -3};
static const struct Array instructions_68074667_arrays[] = {{a2_i16, 2, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch both_sides_stripped.
NOINLINE int32_t instructions_17077149(int64_t x, int64_t y) {
  int64_t p = x & 255;
  int64_t q = y & 255;
  uint64_t a = (uint64_t)p << 24;
  int64_t b = (uint64_t)q << 24;
  return a > b;
}
static const uint64_t instructions_17077149_inputs[] = {
    1, 0, 255, 0x7ffffffffffffffe,
    0, 0, 0x8000000000000000, 0,
    0, 0, 1, 0x8000000000000001,
    0, 0, 8, 25,
    1, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, 0xd58eab44e0bd7aa7, 0xc83301b1c5f93fa8,
    0, 0, 0, 0x4612b0d4f65093d5,
    0, 0, 0x80000000fe000002, 0x7fffffffffffffff,
    1, 0, -1, 0xd7e53868319fa5cd,
    1, 0, 4, 1,
    0, 0, 9, 0xd1d1caa14f0e8b1d,
    0, 0, 10, 0x4f85776af9a6ca9a,
};
#endif

#if defined ALL
// From the sketch both_sides_stripped.
NOINLINE int32_t instructions_24309003(int32_t x, int32_t y) {
  int32_t p = x & -8;
  int32_t t = y & -8;
  int32_t q = t;
  uint32_t t2 = (uint32_t)p;
  uint32_t t3 = -t2;
  uint32_t a = t3;
  uint32_t t4 = (uint32_t)q;
  uint32_t t5 = -t4;
  int32_t b = t5;
  return a > b;
}
static const uint64_t instructions_24309003_inputs[] = {
    1, 0, -1, 0,
    0, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 7, 0xffffffffd7ffbafe,
    0, 0, 0, 0xffffffff80000000,
    1, 0, 0xffffffff80000000, 0xffffffffab03e58f,
    0, 0, 1, 7,
    1, 0, 0x78601bc2, 6,
    0, 0, -2, 0xffffffffc59dfa62,
    0, 0, -1, -1,
    1, 0, 0xffffffff80000001, 1,
    0, 0, 3, 7,
    1, 0, -1, 1,
};
#endif

#if defined ALL
// From the sketch both_sides_stripped.
NOINLINE int32_t instructions_4185363(int64_t x, int64_t y) {
  int64_t p = x & 255;
  int64_t q = y;
  uint64_t a = (uint64_t)p << 24;
  int64_t b = (uint64_t)q << 24;
  return a > b;
}
static const uint64_t instructions_4185363_inputs[] = {
    0, 0, 255, 0x7ffffffffffffffe,
    0, 0, 0x8000000000000000, 0,
    1, 0, 4, 1,
    0, 0, 1, 0x8000000000000001,
    0, 0, 0, 0x4612b0d4f65093d5,
    0, 0, -1, 0xd7e53867b19fa5ce,
    1, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, 0x8000000000000001, 0x7fffffffffffffff,
    0, 0, 0x8000000080000000, 10,
    0, 0, 9, 0xd1d1caa14f0e8b1d,
    0, 0, 10, 0x4f85776af9a6ca9a,
    1, 0, 255, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch bound_decides_comparison.
NOINLINE int32_t instructions_57205989(int32_t x) {
  int32_t a = x | INT32_MIN;
  return a <= 0;
}
static const uint64_t instructions_57205989_inputs[] = {
    1, 0, 0,
    1, 0, 0x7fffffff,
    1, 0, 0x200000,
    1, 0, 7,
    1, 0, -2,
    1, 0, 1,
    1, 0, 0xffffffff80000000,
    1, 0, 0xffffffff80000001,
    1, 0, -1,
    1, 0, 0xffffffffff1c4668,
    1, 0, 0x200001,
    1, 0, 0x69de3c6e,
};
#endif

#if defined ALL
// From the sketch branch_implies_value.
NOINLINE uint64_t instructions_74639128(uint64_t x, uint64_t y) {
  uint64_t p = x;
  if (p >= 7)
    return 1;
  o2_u64[0] = x;
  if (x < 7)
    return 2;
  return x;
}
static const uint64_t instructions_74639128_inputs[] = {
    0xd5e6c735c3c7c474, 166, 4, 4,
    0x3632deebe66aebdf, 181, 0xac74185467612140, -1,
    0xb0c91f4fb7b58d5a, 122, 0, 0x8000000000000000,
    0xce499d4cb1d9a72e, 31, 7, 1,
    0xe15bb5b754509b11, 186, 1, 3,
    31, 212, 0x8000000000000000, 8,
    0x2835d263c0de965b, 81, 6, 7,
    0x9fe75e4dbc454cce, 88, 0xfffffeff7fffffff, 0xb359c3c705399e45,
    0x3db55672e66aebdf, 81, 8, 1,
    0x74eeeaa1f11606c8, 172, 0x239f4740ec49b29c, 9,
    0x9fe75e4dbc454cce, 88, 0xffffff0000000000, 0xb359c3c705399e45,
    0x20aa0b4cc245b28c, 183, 1, 0,
};
static const uint64_t instructions_74639128_palette[] = {1, 3, -2, 0, 4, 1, 1, 8};
static const struct Array instructions_74639128_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch branch_implies_value.
NOINLINE uint32_t instructions_86027009(uint32_t x, uint32_t y) {
  uint32_t p = x;
  int32_t t = p >= 7;
  if (t)
    return 1;
  o2_u32[0] = p;
  if ((int32_t)x > 7)
    return 2;
  return x;
}
static const uint64_t instructions_86027009_inputs[] = {
    0xf4a5bd0b4e73627a, 54, 0, 0xffffffff,
    0x9aaf3934f56fdaed, 123, 0xfffffffe, 0,
    0x5ae99aca34ac3a87, 58, 1, 5,
    0x655a165b092909bb, 44, 6, 0xf1624e8a,
    0x5e01c547e97899c8, 128, 3, 8,
    0x1dfcb537002d359f, 238, 0x7fffffff, 8,
    0x43d24efc4cbf3cdf, 140, 0xffffffff, 4096,
    0x58f4d191a5fd5b82, 58, 0x80000001, 5,
    0x6c65bdd7ccd5d79f, 194, 0x80000000, 0,
    0x79d1b7e45441b466, 45, 8, 0,
    0xe976e93c245b26d, 119, 7, 7,
    0xca009717f87d8898, 11, 1, 0,
};
static const uint64_t instructions_86027009_palette[] = {2, 0, 4096, 1, 1, 0, 1, -3};
static const struct Array instructions_86027009_arrays[] = {{o2_u32, 2, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch branch_implies_value.
NOINLINE uint64_t instructions_91730338(uint64_t x, uint64_t y) {
  uint8_t p = x;
  if (p > 0)
    return 1;
  o2_u64[0] = x + 1;
  int32_t t = x > 0;
  if (t)
    return 2;
  return x;
}
static const uint64_t instructions_91730338_inputs[] = {
    0x8cbb74b734a7dfaf, 184, 0xffffffff80000000, -4,
    0xca009717f87d8879, 86, 0, -1,
    0x1cfb6723a5a2f082, 184, 2, -4,
    0x78277870000001f, 105, 0xffffffff80000001, 0,
    0xf22d19ebbac33ae6, 69, -1, -2,
    0x366654efc5536018, 101, 3, 1,
    0x9b83a5b6f0fb1111, 57, -3, 3,
    0x3632deebe66aebdf, 191, 1, 0,
    31, 86, 0x7ffffffe, -1,
    31, 236, 0xbd02f99d17f449b3, 1,
    0xd70a287ae9e54453, 64, 2, 0x7ffffffe,
    0xca009717f87d8879, 154, 0, -1,
};
static const uint64_t instructions_91730338_palette[] = {3, 2, 2, 3, -1, 2, 0, 0};
static const struct Array instructions_91730338_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch branch_on_replaced_part.
NOINLINE unsigned __int128 instructions_16200349(unsigned __int128 x, unsigned __int128 y, uint8_t z) {
  unsigned __int128 a = x & (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffff0000ull);
  unsigned __int128 b = a | 5;
  unsigned __int128 r = y;
  if ((uint8_t)b != 5)
    r = y + 1;
  return r;
}
static unsigned __int128 instructions_16200349_argument0[] = {(unsigned __int128)7, (unsigned __int128)((unsigned __int128)0xeada00ffd6d04abfull << 64 | (unsigned __int128)0xa2b30379fb012b3dull), (unsigned __int128)0x10000, (unsigned __int128)1, (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffcull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffbull), (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffff8001ull), (unsigned __int128)6, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffcull), (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)0};
static unsigned __int128 instructions_16200349_argument1[] = {(unsigned __int128)7, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffff0001ull), (unsigned __int128)1, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffff7fffull), (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64), (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffff8000ull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)0, (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)1, (unsigned __int128)((unsigned __int128)0x134984b10b7037d2ull << 64 | (unsigned __int128)0x4c4eac5ffb34d339ull)};
static const uint64_t instructions_16200349_inputs[] = {
    217, 0, 0, 0, 0,
    0xffffffe1001effc1, 0, 1, 1, 2,
    31, 0, 2, 2, 5,
    0xffffffe10000001e, 0, 3, 3, 4,
    0x7fffffe1000f7fff, 0, 4, 4, 4,
    0x8000000000000000, 0, 5, 5, 1,
    0x7fffffe1000f7fe0, 0, 6, 6, 3,
    0xffffffe0ffffffff, 0, 7, 7, 0,
    0, 0, 8, 8, 255,
    0x7fffffe0ffffffff, 0, 9, 9, 1,
    31, 0, 10, 10, 0,
    0x50d064484345a52c, 0, 11, 11, 1,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch branch_on_replaced_part.
NOINLINE unsigned __int128 instructions_58290727(unsigned __int128 x, unsigned __int128 y, uint8_t z) {
  unsigned __int128 a = x & (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffff0000ull);
  unsigned __int128 t = a | z;
  unsigned __int128 b = t;
  unsigned __int128 r = y;
  if ((unsigned __int128)b != 5)
    r = y + 1;
  return r;
}
static unsigned __int128 instructions_58290727_argument0[] = {(unsigned __int128)((unsigned __int128)0x7cef57f89aac8605ull << 64 | (unsigned __int128)0x2ccad80f5b487966ull), (unsigned __int128)0, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffe0000ull), (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffdfffeull), (unsigned __int128)0, (unsigned __int128)0, (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)1, (unsigned __int128)5, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffdffffull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull)};
static unsigned __int128 instructions_58290727_argument1[] = {(unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)0, (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64 | (unsigned __int128)0x1ull), (unsigned __int128)1, (unsigned __int128)2, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffff7ffffffeull), (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)0, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)((unsigned __int128)0xdceafb71d1299a87ull << 64 | (unsigned __int128)0xc3924e14288c13c7ull)};
static const uint64_t instructions_58290727_inputs[] = {
    0x800000000000001f, 0, 0, 0, 253,
    0, 0, 1, 1, 0,
    31, 0, 2, 2, 2,
    0x800000000000003e, 0, 3, 3, 0,
    62, 0, 4, 4, 255,
    93, 0, 5, 5, 254,
    0xfffffff07fffffff, 0, 6, 6, 1,
    0x8000000000000000, 0, 7, 7, 255,
    0, 0, 8, 8, 5,
    0xffffffe0ffffffff, 0, 9, 9, 255,
    0, 0, 10, 10, 127,
    0x8ba26ffa49d6f82b, 0, 11, 11, 128,
};
#endif

#if defined ALL
// From the sketch branch_to_absolute.
NOINLINE int64_t instructions_25106999(int64_t x, int64_t y) {
  int64_t r = 0;
  int64_t k = 0;
  if (x <= 0) {
    r = y;
  } else {
    int64_t t = ~x;
    r = t;
  }
  return r;
}
static const uint64_t instructions_25106999_inputs[] = {
    -5, 0, 4, 2,
    -2, 0, 1, 0x7fffffffffffffff,
    0, 0, 0, 0,
    0x7ffffffffffffffe, 0, -1, 0x7ffffffffffffffe,
    0x8000000000000000, 0, 0x7fffffffffffffff, -1,
    1, 0, 0xe7e2dc7e72d7c79f, 1,
    0x7ffffffd, 0, 0x8000000000000000, 0x7ffffffd,
    0x7fffffffffffffff, 0, 0xffffffff80000001, 0x7fffffffffffffff,
    -1, 0, 0x800000007fffffff, -1,
    -3, 0, 0xffffffff7ffffffe, -3,
    -6, 0, 5, 0xcb8bb86a30657f72,
    0x800000007ffffffc, 0, -1, 0x800000007ffffffc,
};
#endif

// From the sketch branch_to_absolute.
NOINLINE int64_t instructions_31288376(int64_t x, int64_t y) {
  int64_t r = 0;
  int64_t k = 1;
  if (x <= 0) {
    r = x;
  } else {
    int64_t t = ~x;
    r = t;
  }
  return r;
}
static const uint64_t instructions_31288376_inputs[] = {
    -6, 0, 5, 0x8000000000000001,
    -3, 0, 2, 0x7fffffffffffffff,
    -1, 0, -1, 1,
    0x8000000000000000, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, 0, 0,
    0x8000000000000001, 0, 0x8000000000000001, 0x7ffffffffffffffe,
    -2, 0, 1, 1,
    0xfefc0eb1809a4650, 0, 0xfefc0eb1809a4650, 1,
    0x8000000000000000, 0, 0x8000000000000000, 0x9a02607b49386f1,
    -6, 0, 5, 1,
    0xc50748767999007f, 0, 0x3af8b7898666ff80, 0,
    -8, 0, 7, 9,
};

#if defined ALL
// From the sketch branch_to_absolute.
NOINLINE int64_t instructions_48888859(int64_t x, int64_t y) {
  int64_t r = 0;
  int64_t k = -1;
  if (x <= 0) {
    r = x;
  } else {
    int64_t t = ~x;
    r = t;
  }
  return r;
}
static const uint64_t instructions_48888859_inputs[] = {
    -7, 0, 6, 0,
    -2, 0, 1, 0x7fffffffffffffff,
    -1, 0, -1, 2,
    0x8000000000000000, 0, 0x7fffffffffffffff, 2,
    0, 0, 0, -2,
    0x8000000000000000, 0, 0x8000000000000000, 0,
    -10, 0, 9, 0x7ffffffffffffffe,
    0xe7e2dc7e72d7c79f, 0, 0xe7e2dc7e72d7c79f, -2,
    0xffffffff80000002, 0, 0xffffffff80000002, 0x450f8f3cb6bb4c00,
    0xba8551440ba0811b, 0, 0x457aaebbf45f7ee4, 0x457aaebbf45f7ee5,
    -2, 0, 1, -2,
    -2, 0, 1, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch branch_to_absolute.
NOINLINE int32_t instructions_50106388(int32_t x, int32_t y) {
  int32_t r = 0;
  int32_t k = 0;
  int32_t t = x > k;
  if (t) {
    r = x;
  } else {
    int32_t t2 = -x;
    r = t2;
  }
  return r;
}
static const uint64_t instructions_50106388_inputs[] = {
    0x27230a4b, 0, 0xffffffffd8dcf5b5, 0xffffffffd8dcf5b4,
    1, 0, 1, 2,
    0, 0, 0, 0xffffffff80000000,
    1, 0, -1, 7,
    2, 0, -2, 0,
    0x7fffffff, 0, 0xffffffff80000001, 0,
    0x7fffffff, 0, 0x7fffffff, 0xffffffff80000000,
    4, 0, 4, 0,
    5, 0, 5, 0,
    0, 0, 0, 8,
    1, 0, -1, 0xffffffff80000000,
    1, 0, -1, 1,
};
#endif

#if defined ALL
// From the sketch branch_to_absolute.
NOINLINE int64_t instructions_74580365(int64_t x, int64_t y) {
  int64_t r = 0;
  int64_t k = 0;
  if (y <= 0) {
    r = x;
  } else {
    int64_t t = ~x;
    r = t;
  }
  return r;
}
static const uint64_t instructions_74580365_inputs[] = {
    -5, 0, 4, 2,
    0, 0, -1, 1,
    -2, 0, 1, 0x7fffffffffffffff,
    5, 0, 5, 0xcb8bb86a30657f72,
    0x7fffffffffffffff, 0, 0x8000000000000000, 0x7ffffffd,
    0x181d23818d283860, 0, 0xe7e2dc7e72d7c79f, 1,
    0x8000000000000000, 0, 0x7fffffffffffffff, 0x7ffffffc,
    0, 0, 0, 0,
    0x2eed0a6ff6c5ac6f, 0, 0xd112f590093a5390, 0x7fffffffffffffff,
    6, 0, 6, -1,
    -1, 0, -1, -3,
    1, 0, 1, 0x800000007ffffffe,
};
#endif

#if defined ALL
// From the sketch branch_to_absolute.
NOINLINE int64_t instructions_890993(int64_t x, int64_t y) {
  int64_t r = 0;
  int64_t k = 0;
  if (x <= 0) {
    r = x;
  } else {
    int64_t t = ~x;
    r = t;
  }
  return r;
}
static const uint64_t instructions_890993_inputs[] = {
    -5, 0, 4, 2,
    -2, 0, 1, 0x7fffffffffffffff,
    0, 0, 0, 0,
    0x8000000000000000, 0, 0x7fffffffffffffff, -1,
    -1, 0, -1, 0x7ffffffffffffffe,
    0x8000000000000000, 0, 0x8000000000000000, 0,
    -6, 0, 5, 0xcb8bb86a30657f72,
    0xe7e2dc7e72d7c79f, 0, 0xe7e2dc7e72d7c79f, 1,
    0xffffffff80000004, 0, 0xffffffff80000004, 1,
    -7, 0, 6, 4,
    0xba8551440ba0811b, 0, 0x457aaebbf45f7ee4, 0x457aaebbf45f7ee5,
    -5, 0, 4, -2,
};
#endif

#if defined ALL
// From the sketch branch_to_minimum.
NOINLINE int16_t instructions_19587621(int16_t x, int16_t y, int16_t z) {
  int16_t r = z;
  if (x > y)
    r = x;
  return r;
}
static const uint64_t instructions_19587621_inputs[] = {
    4, 0, 2, 3, 4,
    32767, 0, 32767, -2, 3,
    1, 0, 1, -32768, -2,
    -16003, 0, -17455, -3, -16003,
    5, 0, 5, 4, 1,
    32767, 0, -2, 1, 32767,
    -1, 0, 2, 2, -1,
    3, 0, 2, 32767, 3,
    32767, 0, -32768, -1, 32767,
    7, 0, 0, 2, 7,
    -2, 0, -2, -32768, 1,
    24690, 0, 24690, 0, 542,
};
#endif

#if defined ALL
// From the sketch branch_to_minimum.
NOINLINE uint16_t instructions_34032671(uint16_t x, uint16_t y, uint16_t z) {
  uint16_t r = y;
  int32_t t = x > y;
  if (t)
    r = x;
  return r;
}
static const uint64_t instructions_34032671_inputs[] = {
    7, 0, 6, 7, 9,
    1, 0, 1, 0, 0,
    47480, 0, 0, 47480, 47481,
    65535, 0, 65535, 1, 65535,
    65533, 0, 32767, 65533, 1,
    8, 0, 8, 8, 0,
    32768, 0, 32767, 32768, 65535,
    65535, 0, 32768, 65535, 1,
    0, 0, 0, 0, 6,
    32767, 0, 0, 32767, 1,
    65535, 0, 65535, 65534, 65535,
    1, 0, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch branch_to_minimum.
NOINLINE int32_t instructions_37756476(int32_t x, int32_t y, int32_t z) {
  int32_t r = y;
  if (x <= y)
    r = z;
  return r;
}
static const uint64_t instructions_37756476_inputs[] = {
    6, 0, 1, 9, 6,
    -9, 0, 0x7fffffff, -9, 8,
    5, 0, 6, 8, 5,
    -10, 0, 0xffffffff80000007, 0x7fffffff, -10,
    1, 0, 0x689bfcc3, 1, 9,
    0x7fffffff, 0, 9, 10, 0x7fffffff,
    0xffffffff80000000, 0, 9, 0x7ffffffe, 0xffffffff80000000,
    9, 0, 0xffffffff80000001, 0xffffffff80000006, 9,
    6, 0, 7, 7, 6,
    0xffffffffa5d711ca, 0, 0, 8, 0xffffffffa5d711ca,
    9, 0, 10, 9, 10,
    0xffffffff80000001, 0, 9, 0x7fffffff, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch branch_to_minimum.
NOINLINE uint64_t instructions_86706182(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = y;
  int32_t t = y <= x;
  if (t)
    r = x;
  return r;
}
static const uint64_t instructions_86706182_inputs[] = {
    -2, 0, 121, -2, 120,
    120, 0, 120, 9, 0,
    1, 0, 1, 1, 120,
    -119, 0, -119, -119, 121,
    3, 0, 3, 0, 119,
    -1, 0, -1, 0x80000076, 0xbfe065a27289106a,
    0x8000000000000000, 0, 0x8000000000000000, 0x8000000000000000, 120,
    -2, 0, -2, -3, 119,
    120, 0, 119, 120, 121,
    6, 0, 0, 6, 120,
    -1, 0, 119, -1, 7,
    2, 0, 2, 1, 120,
};
#endif

#if defined ALL
// From the sketch branch_to_sign_mask.
NOINLINE int32_t instructions_69410245(int32_t x, int32_t y) {
  int32_t r = 0;
  if (x <= -1)
    r = y;
  return r;
}
static const uint64_t instructions_69410245_inputs[] = {
    3, 0, -2, 3,
    0, 0, 1, -2,
    1, 0, 0xffffffffe49a7539, 1,
    0x7fffffff, 0, -1, 0x7fffffff,
    -1, 0, 0xffffffff80000000, -1,
    0, 0, 0, 0x7fffffff,
    0x2498bf40, 0, 0xffffffffb5e58f85, 0x2498bf40,
    0xffffffff80000000, 0, 0xffffffff93e3c52e, 0xffffffff80000000,
    -2, 0, 0xffffffff80000003, -2,
    0xffffffff80000001, 0, 0xffffffffa2069e8e, 0xffffffff80000001,
    0, 0, 3, 0xffffffff80000000,
    0, 0, 0x33f7e3e, 233,
};
#endif

#if defined ALL
// From the sketch branch_to_sign_mask.
NOINLINE int64_t instructions_86757616(int64_t x, int64_t y) {
  int64_t r = 0;
  if (x < 0)
    r = y + 1;
  return r;
}
static const uint64_t instructions_86757616_inputs[] = {
    0xd830869d4c276f1c, 0, -1, 0xd830869d4c276f1b,
    2, 0, -2, 1,
    0x27cf7962b3d890e5, 0, 0xffffffff80000003, 0x27cf7962b3d890e4,
    0, 0, 2, 0x27cf7962b3d890e4,
    1, 0, -1, 0,
    0x8000000000000001, 0, 0x8000000000000000, 0x8000000000000000,
    0, 0, 1, 0,
    0, 0, 0, 0x7ffffffffffffffe,
    0x7fffffffffffffff, 0, 0xffffffff80000001, 0x7ffffffffffffffe,
    0xac4c72aab523f427, 0, 0xac4c72aab523f425, 0xac4c72aab523f426,
    0, 0, 0x7fffffffffffffff, -1,
    0, 0, 0x40b2d19dac69c07d, 1,
};
#endif

#if defined ALL
// From the sketch branch_to_sign_mask.
NOINLINE int32_t instructions_86894079(int32_t x, int32_t y) {
  int32_t r = 0;
  if (x <= 0)
    r = y;
  return r;
}
static const uint64_t instructions_86894079_inputs[] = {
    65535, 0, -1, 65535,
    0, 0, 65534, 65535,
    0xffffffffc36639a5, 0, 0xffffffff84fd266a, 0xffffffffc36639a5,
    1, 0, 0, 1,
    8, 0, 0xffffffff80000009, 8,
    0, 0, 1, 1,
    0, 0, 0xffffffff80000000, 0,
    -1, 0, 0, -1,
    0xffffffff80000000, 0, 0, 0xffffffff80000000,
    0xffffffff80010000, 0, -1, 0xffffffff80010000,
    0, 0, 65535, -1,
    0, 0, 0x7fffffff, 9,
};
#endif

#if defined __GNUC__
// From the sketch byte_swap_moved.
NOINLINE uint64_t instructions_46123973(uint64_t x, uint64_t y) {
  uint64_t a = __builtin_bswap64(x);
  uint64_t b = -256;
  uint64_t c = a != b;
  return __builtin_bswap64(c);
}
static const uint64_t instructions_46123973_inputs[] = {
    0x100000000000000, 0, 0x2a1a392d4bbf5839, 0,
    0x100000000000000, 0, -1, 0,
    0x100000000000000, 0, 0, -256,
    0x100000000000000, 0, -256, -257,
    0x100000000000000, 0, 0x7fffffffffffffff, 1,
    0x100000000000000, 0, 0xfffffffffffffe, -257,
    0x100000000000000, 0, 0x8000000000000000, 511,
    0x100000000000000, 0, -255, 0x7fffffffffffffff,
    0x100000000000000, 0, 1, 513,
    0x100000000000000, 0, 512, -512,
    0x100000000000000, 0, 512, 0x8000000000000000,
    0x100000000000000, 0, -256, 3,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_swap_moved.
NOINLINE uint64_t instructions_95049471(uint64_t x, uint64_t y) {
  uint64_t a = __builtin_bswap64(x);
  uint64_t b = __builtin_bswap64(y);
  uint64_t c = a & b;
  return ~c;
}
static const uint64_t instructions_95049471_inputs[] = {
    0x5ec8158a13981f11, 0, -1, 0xeee067ec75ea37a1,
    0xf7ffffffffffffff, 0, 9, 8,
    0x100000000000000, 0, -2, -1,
    -1, 0, 0, -2,
    0xb130c8f5f417a148, 0, -1, 0xb75ee80b0a37cf4e,
    -1, 0, 2, 0,
    0, 0, -1, -1,
    -1, 0, 0x278e3a6eea99f165, 2,
    0xfeffffffffffffff, 0, -1, 1,
    -129, 0, -1, 0x8000000000000000,
    0xf8ffffffffffffff, 0, -1, 7,
    -129, 0, 0x8000000000000000, -2,
};
#endif

#if defined ALL
// From the sketch carry_of_sum.
NOINLINE int32_t instructions_22192356(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x + y;
  uint64_t b = y;
  return a >= b;
}
static const uint64_t instructions_22192356_inputs[] = {
    0, 0, -2, 4, 5,
    1, 0, 6, 0x89f14b0d14e4ea1, -2,
    0, 0, 0x8000000000000000, 0x8000000000000000, -1,
    0, 0, -1, 0xae63833624b772b9, 0xae63833624b772ba,
    1, 0, -5, 0, 5,
    0, 0, 5, -4, -4,
    1, 0, 1, 1, 0x8000000000000000,
    1, 0, 0x8000000000000000, 0x7fffffffffffffff, -1,
    1, 0, 0, -2, -2,
    1, 0, 0x8000000000000000, 0, -1,
    0, 0, 5, -1, 0,
    0, 0, 0x7fffffffffffffff, -6, 6,
};
#endif

// From the sketch carry_of_sum.
NOINLINE int32_t instructions_71756126(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x + y;
  uint32_t b = z;
  return a <= b;
}
static const uint64_t instructions_71756126_inputs[] = {
    1, 0, 1, 0, 0xfffffffe,
    0, 0, 0, 0x7fffffff, 0,
    1, 0, 0xfb7d703a, 0xffffffff, 0xfb7d703b,
    1, 0, 0xffffffff, 1, 1,
    1, 0, 2, 2, 0xffffffff,
    1, 0, 0, 7, 8,
    0, 0, 0, 0x80000000, 0x7ffffffd,
    0, 0, 0xfffffffe, 1, 0xfffffffe,
    0, 0, 0xfb1090a1, 0xfb1090a0, 1,
    0, 0, 0xffffffff, 0xc84d02bf, 0,
    1, 0, 0, 1, 1,
    1, 0, 1, 8, 0x80000000,
};

#if defined ALL
// From the sketch choice_against_constant.
NOINLINE uint64_t instructions_17245723(uint64_t x, uint64_t y) {
  uint64_t v = x & 4;
  uint64_t r = y;
  if (v != 0)
    r = 4;
  return r;
}
static const uint64_t instructions_17245723_inputs[] = {
    4, 0, 0x7fffffffffffffff, 0xc7b24dcdbbb8f076,
    0, 0, 0, 0,
    0x8000000000000000, 0, 2, 0x8000000000000000,
    0xa1924c61e52f4dc1, 0, 0xa1924c61e52f4dc2, 0xa1924c61e52f4dc1,
    -1, 0, 0xbd609953dfddb53b, -1,
    1, 0, 1, 1,
    9, 0, 2, 9,
    0xec6f57d84fe217b8, 0, 9, 0xec6f57d84fe217b8,
    4, 0, -1, 4,
    0x7fffffffffffffff, 0, 2, 0x7fffffffffffffff,
    0x99d363aaf149e736, 0, 0, 0x99d363aaf149e736,
    1, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch choice_against_constant.
NOINLINE uint64_t instructions_2818955(uint64_t x, uint64_t y) {
  uint64_t v = x & 6;
  uint64_t r = v + y;
  if (v != 4)
    r = v;
  return r;
}
static const uint64_t instructions_2818955_inputs[] = {
    5, 0, 4, 1,
    0, 0, 17, 0,
    6, 0, -2, -2,
    0xa1034a79e81a6793, 0, 4, 0xa1034a79e81a678f,
    2, 0, -5, 3,
    0, 0, 0x4d5c67d4a363a360, -1,
    -2, 0, 141, -6,
    6, 0, -1, 4,
    0, 0, 9, 0x8000000000000000,
    0, 0, 0, 1,
    6, 0, 0x7fffffffffffffff, -17,
    6, 0, 6, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch choice_against_constant.
NOINLINE uint64_t instructions_97836429(uint64_t x, uint64_t y) {
  uint64_t v = x & 4;
  uint64_t r = v + y;
  if (v != 4)
    r = v;
  return r;
}
static const uint64_t instructions_97836429_inputs[] = {
    3, 0, 15, -1,
    0, 0, 0x222464bbb87c34d0, -2,
    4, 0, 142, 0,
    0xd306059a773e44cb, 0, 0xffffffff80000005, 0xd306059a773e44c7,
    0, 0, 9, 1,
    7, 0, -2, 3,
    0, 0, 19, 0x8000000000000000,
    0, 0, 0x8000000000000000, 0x2fc36a537c90db58,
    0, 0, 17, 0x7fffffffffffffff,
    0, 0, 147, 0,
    0, 0, 0, 5,
    0, 0, 1, 19,
};
#endif

// From the sketch choice_between_equals.
NOINLINE uint64_t instructions_11134503(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (x != y) {
    r = z;
  } else {
    r = y;
  }
  return r;
}
static const uint64_t instructions_11134503_inputs[] = {
    4, 0, -9, 1, 4,
    0x1bb84225db4ddd6f, 0, 1, 0, 0x1bb84225db4ddd6f,
    0x7fffffffffffffff, 0, 5, 0x80000002, 0x7fffffffffffffff,
    0xffffffff8000000b, 0, 0, 0x8000000000000000, 0xffffffff8000000b,
    -2, 0, 8, -3, -2,
    0x8000000000000000, 0, 0x8000000000000000, 0xffffffff8000000a, 0x8000000000000000,
    1, 0, 1, 1, -2,
    0, 0, 0, 1, 0,
    -1, 0, 9, 1, -1,
    2, 0, 0x8000000000000000, 9, 2,
    0, 0, 0, 0, 3,
    10, 0, 9, 8, 10,
};

#if defined ALL
// From the sketch choice_between_equals.
NOINLINE int32_t instructions_16201512(int32_t x, int32_t y, int32_t z) {
  int32_t r = 0;
  if (x == y) {
    r = y;
  } else {
    r = x;
  }
  return r;
}
static const uint64_t instructions_16201512_inputs[] = {
    0xffffffff873a545a, 0, 0xffffffff873a545a, 0xffffffffaf8c78a3, 0xffffffffaf8c78a5,
    0, 0, 0, 0, 0xffffffffaf8c78a5,
    0xffffffffaf8c78a5, 0, 0xffffffffaf8c78a5, 0x1a5b7c20, 0xffffffffaf8c78a4,
    0x7fffffff, 0, 0x7fffffff, 0x1010c3c3, 0x7fffffff,
    0x29df83e6, 0, 0x29df83e6, 0xffffffff9c970254, 0xffffffff9c970255,
    -1, 0, -1, 0, 0xffffffffaf8c78a4,
    0xffffffff80000000, 0, 0xffffffff80000000, 0x7fffffff, 0xffffffff80000001,
    7, 0, 7, 0x7ffffffe, 0xffffffff80000000,
    1, 0, 1, 2, 0xffffffffe44ff8c4,
    0, 0, 0, 0xffffffff80000000, 0xffffffffaf8c78a5,
    0, 0, 0, -1, 0xffffffff80000000,
    0xffffffffa9df83e6, 0, 0xffffffffa9df83e6, 0xffffffff9c970254, 0xffffffff9c970255,
};
#endif

#if defined ALL
// From the sketch choice_between_equals.
NOINLINE uint64_t instructions_6129007(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (x != y) {
    r = x;
  } else {
    r = z;
  }
  return r;
}
static const uint64_t instructions_6129007_inputs[] = {
    -2, 0, 1, 1, -2,
    5, 0, 5, 0, 0x7fffffffffffffff,
    0, 0, 0, 0x8000000000000000, 9,
    8, 0, 8, -3, 8,
    0x8000000000000000, 0, 0x8000000000000000, 9, 2,
    -9, 0, -9, 1, 4,
    1, 0, 1, 0, 0x1bb84225db4ddd6f,
    3, 0, 0, 0, 3,
    9, 0, 9, 8, 10,
    1, 0, 1, -10, -3,
    0x519d957ffb3083f4, 0, 0, 0, 0x519d957ffb3083f4,
    0, 0, 1, 1, 0,
};
#endif

#if defined ALL
// From the sketch choice_between_equals.
NOINLINE uint64_t instructions_73581060(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (x < y) {
    r = x;
  } else {
    r = y;
  }
  return r;
}
static const uint64_t instructions_73581060_inputs[] = {
    1, 0, -9, 1, 4,
    0, 0, 0, 0x8000000000000000, 9,
    8, 0, 9, 8, 10,
    0x8000000000000000, 0, 0x8000000000000000, 0xffffffff80000009, 0x8000000000000000,
    0, 0, 1, 0, 0x1bb84225db4ddd6f,
    9, 0, 0x8000000000000000, 9, 2,
    8, 0, 8, 8, 8,
    0, 0, 0, 0, 3,
    1, 0, 1, -10, -3,
    0, 0, 0, 1, 0x1ec0923a7239c8e,
    7, 0, 7, 8, 7,
    1, 0, 0xffffffff80000008, 1, 0,
};
#endif

#if defined ALL
// From the sketch choice_between_equals.
NOINLINE uint64_t instructions_88943166(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (x != y) {
    r = x;
  } else {
    r = y;
  }
  return r;
}
static const uint64_t instructions_88943166_inputs[] = {
    -9, 0, -9, 1, 4,
    0, 0, 0, 0, 3,
    1, 0, 1, -10, -3,
    9, 0, 9, 8, 10,
    8, 0, 8, -3, 8,
    0x8000000000000000, 0, 0x8000000000000000, 9, 2,
    0xffffffff80000002, 0, 0xffffffff80000002, 8, 9,
    1, 0, 1, 0, 0x1bb84225db4ddd6f,
    0, 0, 0, 0x8000000000000000, 9,
    1, 0, 1, 1, -2,
    0, 0, 0, 1, 0x1ec0923a7239c8e,
    7, 0, 7, 8, 7,
};
#endif

#if defined ALL
// From the sketch choice_knows_comparison.
NOINLINE int64_t instructions_1914088(int64_t x, int64_t y, int64_t z) {
  int64_t a = (uint32_t)x != y;
  int64_t r = z;
  if (x >= y)
    r = a;
  return r;
}
static const uint64_t instructions_1914088_inputs[] = {
    0, 0, 0, 0, 2,
    -255, 0, -3, 0x1d7891924f93421b, -255,
    1, 0, 7, -255, 1,
    0, 0, 256, 256, 255,
    256, 0, -256, 256, 256,
    0x7fffffffffffffff, 0, 0x8000000000000000, 256, 0x7fffffffffffffff,
    0x8000000000000002, 0, 255, 256, 0x8000000000000002,
    0x8000000000000000, 0, 255, 257, 0x8000000000000000,
    1, 0, 0x7fffffffffffffff, 256, 255,
    1, 0, 0x8000000000000000, 0x8000000000000000, 256,
    255, 0, 257, 0x7fffffffffffffff, 255,
    -1, 0, 0xcaa72e7a28caf9a1, 6, -1,
};
#endif

#if defined ALL
// From the sketch choice_knows_comparison.
NOINLINE int64_t instructions_4039686(int64_t x, int64_t y, int64_t z) {
  int32_t t = x == z;
  int64_t a = t;
  int64_t r = z;
  if (x <= y)
    r = a;
  return r;
}
static const uint64_t instructions_4039686_inputs[] = {
    0, 0, 3, 3, 0x7fffffffffffffff,
    1, 0, 2, 0x7fffffffffffffff, 2,
    3, 0, 0x7fffffffffffffff, 4, 3,
    -3, 0, 0xffffffff80000003, 0xf6e78d7278a5de0c, -3,
    -2, 0, 4, 1, -2,
    0, 0, 0x8000000000000001, -3, 0,
    2, 0, 3, 0x8000000000000000, 2,
    0, 0, 0xffffffff80000004, 4, 0x8000000000000000,
    0, 0, 0x7ffffffffffffffe, 0x7fffffffffffffff, 4,
    0x7fffffffffffffff, 0, 2, -4, 0x7fffffffffffffff,
    3, 0, 3, 2, 3,
    1, 0, -3, 2, -3,
};
#endif

#if defined ALL
// From the sketch choice_knows_comparison.
NOINLINE int64_t instructions_62673101(int64_t x, int64_t y, int64_t z) {
  int64_t a = (uint32_t)x != z;
  int64_t r = z;
  if (x >= y)
    r = a;
  return r;
}
static const uint64_t instructions_62673101_inputs[] = {
    1, 0, 0, 0, 2,
    0, 0, 257, -256, 257,
    -255, 0, -3, 0x1d7891924f93421b, -255,
    256, 0, -256, 256, 256,
    255, 0, 256, 0x800000fd, 255,
    1, 0, 0x7ffffffffffffffe, 255, 0x7fffffffffffffff,
    1, 0, 0x8000000000000000, 0x8000000000000000, 256,
    0x8000000000000000, 0, 255, 257, 0x8000000000000000,
    1, 0, 7, -255, 1,
    0x8000000000000001, 0, -1, 0x5e66ae1961333ed5, 0x8000000000000001,
    -1, 0, 0xcaa72e7a28caf9a1, 6, -1,
    0x8fb1f100f55e9ac8, 0, 5, 8, 0x8fb1f100f55e9ac8,
};
#endif

#if defined ALL
// From the sketch choice_knows_comparison.
NOINLINE int64_t instructions_85516398(int64_t x, int64_t y, int64_t z) {
  int32_t t = x == y;
  int64_t a = t;
  int64_t r = z;
  if (x <= y)
    r = a;
  return r;
}
static const uint64_t instructions_85516398_inputs[] = {
    1, 0, 3, 3, 0x7fffffffffffffff,
    0, 0, 2, 0x7fffffffffffffff, 2,
    3, 0, 0x7fffffffffffffff, 4, 3,
    -3, 0, 0xffffffff80000003, 0xf6e78d7278a5de0c, -3,
    2, 0, -2, -3, 2,
    -2, 0, 4, 0xffffffff80000000, -2,
    0, 0, 3, 4, 0x8000000000000000,
    0, 0, 0x8000000000000001, -3, 0,
    0x7fffffffffffffff, 0, 4, 3, 0x7fffffffffffffff,
    0, 0, -3, 2, 1,
    -2, 0, 4, 1, -2,
    3, 0, 3, 0x8000000000000000, 3,
};
#endif

#if defined ALL
// From the sketch choice_knows_comparison.
NOINLINE uint64_t instructions_87741025(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x < y ? x : y;
  uint64_t r = z;
  if (x > y)
    r = a;
  return r;
}
static const uint64_t instructions_87741025_inputs[] = {
    8, 0, -2, 8, 9,
    0xeba8602f25c1279b, 0, 5, 7, 0xeba8602f25c1279b,
    -2, 0, -1, -2, -1,
    1, 0, 8, 1, 8,
    -2, 0, 0, -2, -2,
    9, 0, -7, 9, 0x8000000000000000,
    0, 0, 8, 9, 0,
    0x7fffffffffffffff, 0, 8, 8, 0x7fffffffffffffff,
    0, 0, 0x44c0244a935a7d12, 0, 9,
    -1, 0, 0xf2194145c2de1657, -2, -1,
    9, 0, 8, -9, 9,
    0x60eca435efb3b8cd, 0, -8, 0x60eca435efb3b8cd, 1,
};
#endif

#if defined ALL
// From the sketch choice_of_near_constants.
NOINLINE int8_t instructions_55667896(uint32_t x, uint32_t y) {
  int8_t t = (int8_t)-128;
  int8_t r = t;
  if (x < 0)
    r = (int8_t)127;
  return r;
}
static const uint64_t instructions_55667896_inputs[] = {
    -128, 0, 127, 0,
    -128, 0, 1, 1,
    -128, 0, 0, 0xffffc0ff,
    -128, 0, 0xfffffffe, 0xffffffff,
    -128, 0, 0xa9b143e3, 147,
    -128, 0, 16130, 2,
    -128, 0, 0x7fffffff, 126,
    -128, 0, 0x80000000, 16128,
    -128, 0, 0xffffffff, 0xffffffff,
    -128, 0, 127, 1,
    -128, 0, 0xfffffffd, 0xffffff7f,
    -128, 0, 0x3b89fdf6, 3,
};
#endif

#if defined ALL
// From the sketch choice_of_near_constants.
NOINLINE int32_t instructions_96193666(int16_t x, int16_t y) {
  int32_t r = 5;
  if (x > 0)
    r = 6;
  return r;
}
static const uint64_t instructions_96193666_inputs[] = {
    6, 0, 32767, 64,
    5, 0, -32767, 0,
    5, 0, 0, -32767,
    6, 0, 1, 5,
    5, 0, -1, 32767,
    6, 0, 28, 5,
    6, 0, 29, 30,
    5, 0, -22850, -32767,
    5, 0, -32768, -32768,
    6, 0, 32767, -6,
    6, 0, 32766, 63,
    6, 0, 32767, 32767,
};
#endif

#if defined ALL
// From the sketch choice_of_near_offsets.
NOINLINE uint32_t instructions_14042332(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = 0;
  if (y <= 7) {
    r = x + 4;
  } else {
    r = y + 5;
  }
  return r;
}
static const uint64_t instructions_14042332_inputs[] = {
    10, 0, 6, 5, 0xffffffff,
    3, 0, 0xfffffffe, 0xfffffffe, 1,
    1, 0, 0xfffffffd, 0, 1,
    0x80000005, 0, 0x80000000, 0x80000000, 1,
    0xe8f1af7e, 0, 0xe8f1af7a, 1, 0xffffffff,
    0, 0, 0, 0xfffffffb, 0,
    5, 0, 1, 0, 1,
    4, 0, 0, 0xffffffff, 0x20000000,
    0x80000004, 0, 0xffffffff, 0x7fffffff, 0,
    3, 0, 0xffffffff, 7, 1,
    11, 0, 7, 2, 0,
    0xffffffff, 0, 0, 0xfffffffa, 0x20000000,
};
#endif

#if defined ALL
// From the sketch choice_of_near_offsets.
NOINLINE uint64_t instructions_4823435(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (y >= z) {
    r = x + 4;
  } else {
    r = y + 3;
  }
  return r;
}
static const uint64_t instructions_4823435_inputs[] = {
    16, 0, 12, 0x8000000000000000, 7,
    15, 0, 6, 12, -12,
    -60, 0, -64, -2, 12,
    0x26f9f929f9ad17e3, 0, 0x26f9f929f9ad17df, 0, 0,
    0x8000000000000003, 0, 0x7fffffffffffffff, 15, 15,
    4, 0, 0x8000000000000000, 1, 0x7fffffffffffffff,
    5, 0, 1, 4, 1,
    3, 0, -1, 15, 3,
    7, 0, -2, 4, -3,
    7, 0, 3, -5, 1,
    5, 0, -1, 2, 3,
    3, 0, 7, 0, 65,
};
#endif

#if defined ALL
// From the sketch choice_of_near_offsets.
NOINLINE uint64_t instructions_51832422(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (y >= z) {
    r = x + 4;
  } else {
    r = x + 3;
  }
  return r;
}
static const uint64_t instructions_51832422_inputs[] = {
    9, 0, 6, 12, -12,
    -60, 0, -64, -2, 12,
    10, 0, 7, 0, 65,
    0x8000000000000003, 0, 0x8000000000000000, 1, 0x7fffffffffffffff,
    1, 0, -2, 5, -3,
    260, 0, 256, 0x8000000000000000, 0x8000000000000000,
    5, 0, 1, 4, 1,
    0x8000000000000002, 0, 0x7fffffffffffffff, 3, 64,
    0x26f9f929f9ad17e3, 0, 0x26f9f929f9ad17df, 0, 0,
    3, 0, -1, 15, 3,
    0x9da6337b512458cd, 0, 0x9da6337b512458c9, -2, 64,
    7, 0, 3, -5, 1,
};
#endif

#if defined ALL
// From the sketch choice_of_near_offsets.
NOINLINE uint64_t instructions_5668716(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  int32_t t = y == z;
  if (t) {
    r = x + 1;
  } else {
    r = x + 6;
  }
  return r;
}
static const uint64_t instructions_5668716_inputs[] = {
    11, 0, 5, 0x800000001, -1,
    0, 0, -1, 0, 0,
    6, 0, 0, 0x9055d9033e8288e3, 11,
    -57, 0, -63, -64, -65,
    11, 0, 10, 4, 4,
    0xffffffff80000004, 0, 0xffffffff7ffffffe, 63, 0xfffffff800000000,
    5, 0, -1, 0, 1,
    -1, 0, -7, 0x8000000000000000, 64,
    12, 0, 6, 1, 0x7fffffffffffffff,
    13, 0, 7, 0x7fffffffffffffff, 9,
    0x800000006, 0, 0x800000000, 0x800000000, 0x800000001,
    0x8000000000000006, 0, 0x8000000000000000, 2, 5,
};
#endif

#if defined ALL
// From the sketch choice_of_near_offsets.
NOINLINE uint64_t instructions_86398975(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = 0;
  if (y >= z) {
    r = x + 4;
  } else {
    r = x + 6;
  }
  return r;
}
static const uint64_t instructions_86398975_inputs[] = {
    12, 0, 6, 24, -24,
    -60, 0, -64, -2, 24,
    13, 0, 7, 0, 65,
    0x8000000000000005, 0, 0x7fffffffffffffff, 3, 0xffffffff80000041,
    0x8000000000000006, 0, 0x8000000000000000, 1, 0x7fffffffffffffff,
    260, 0, 256, 0x8000000000000000, 0x8000000000000000,
    5, 0, 1, 4, 1,
    5, 0, -1, 2, 3,
    0x26f9f929f9ad17e3, 0, 0x26f9f929f9ad17df, 0, 0,
    0x9da6337b512458cd, 0, 0x9da6337b512458c9, -2, 64,
    12, 0, 8, -3, 1,
    4, 0, 0, 256, 4,
};
#endif

#if defined ALL
// From the sketch choice_of_near_offsets.
NOINLINE uint32_t instructions_90408944(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = 0;
  if (y == 7) {
    uint32_t t = x + 4;
    r = t;
  } else {
    r = x + 3;
  }
  return r;
}
static const uint64_t instructions_90408944_inputs[] = {
    12, 0, 8, 7, 0,
    0xfffffff8, 0, 0xfffffff5, 0xfffffff6, 3,
    0, 0, 0xfffffffd, 4, 3,
    12, 0, 9, 0, 0xfffffffe,
    3, 0, 0, 127, 0xfffffffe,
    0x985a148f, 0, 0x985a148c, 0x985a148b, 0xffffffff,
    0xffffffff, 0, 0xfffffffc, 1, 1,
    2, 0, 0xffffffff, 0xffffffff, 0xffffffff,
    5, 0, 2, 8, 8,
    6, 0, 3, 0x5bb9fd71, 0x7fffffff,
    4, 0, 1, 11, 0x5bb9fd71,
    7, 0, 4, 128, 1,
};
#endif

#if defined ALL
// From the sketch choice_of_near_offsets.
NOINLINE uint32_t instructions_9299836(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = 0;
  if (y <= 7) {
    r = x + 4;
  } else {
    r = x + 5;
  }
  return r;
}
static const uint64_t instructions_9299836_inputs[] = {
    3, 0, 0xfffffffe, 0xfffffffe, 1,
    10, 0, 6, 5, 0xffffffff,
    1, 0, 0xfffffffd, 0, 1,
    0x80000005, 0, 0x80000000, 0x80000000, 1,
    7, 0, 3, 6, 0x721662c3,
    5, 0, 0, 0xffffffff, 0x20000000,
    4, 0, 0xffffffff, 0x7fffffff, 0,
    0xe8f1af7e, 0, 0xe8f1af7a, 1, 0xffffffff,
    0, 0, 0xfffffffb, 0xfffffffb, 0,
    5, 0, 1, 0, 1,
    9, 0, 4, 0xfffffffe, 9,
    10, 0, 5, 0x80000000, 0,
};
#endif

#if defined ALL
// From the sketch common_operand_factored.
NOINLINE uint32_t instructions_14034761(uint32_t x, uint32_t y, uint32_t z, uint32_t w) {
  uint32_t v = w;
  uint32_t a = z * x;
  uint32_t t = v * y;
  uint32_t b = t;
  return a | b;
}
static const uint64_t instructions_14034761_inputs[] = {
    65535, 0, 0, 65535, 1, 1,
    0xcf69fffd, 0, 0x2124b817, 0xfffffffe, 0x5d74e627, 0xffff0002,
    0xfffd0002, 0, 65536, 65535, 0xffff0001, 65534,
    0xfffeb823, 0, 0xfffffffe, 1, 65535, 0xc09ab823,
    0xfffe0007, 0, 1, 65535, 7, 65535,
    0xfffffffd, 0, 3, 65535, 0xffffffff, 0,
    0x14f2fffe, 0, 0xffff0001, 0xffff0001, 0xa2888d98, 65534,
    0xfffe0001, 0, 1, 65536, 1, 0xfffffffe,
    0x7fff0003, 0, 65535, 0xffffffff, 0x7fffffff, 0xfffffffe,
    0xb43cf1d8, 0, 0x80000000, 5, 0xffffffff, 0xbda5c9f8,
    0xffff0003, 0, 65536, 0xfffffffd, 65535, 0x7fffffff,
    0xffffffff, 0, 65537, 65535, 65535, 65535,
};
#endif

#if defined ALL
// From the sketch common_operand_factored.
NOINLINE uint8_t instructions_56650099(uint8_t x, uint8_t y, uint8_t z, uint8_t w) {
  uint8_t v = z;
  uint8_t a = z ^ x;
  uint8_t b = y ^ v;
  return a | b;
}
static const uint64_t instructions_56650099_inputs[] = {
    15, 0, 9, 6, 7, 243,
    2, 0, 248, 250, 248, 2,
    255, 0, 4, 7, 249, 6,
    1, 0, 7, 6, 6, 255,
    251, 0, 0, 249, 250, 6,
    191, 0, 176, 8, 175, 128,
    15, 0, 9, 6, 1, 7,
    104, 0, 8, 96, 0, 1,
    143, 0, 7, 8, 128, 1,
    5, 0, 4, 1, 5, 187,
    143, 0, 128, 138, 7, 7,
    127, 0, 127, 8, 7, 7,
};
#endif

#if defined ALL
// From the sketch common_shift_factored.
NOINLINE int32_t instructions_22094413(int32_t x, int32_t y, int32_t n, int32_t m) {
  int32_t a = x >> 3;
  int32_t t = y >> 3;
  int32_t b = t;
  int32_t t2 = a - b;
  return t2;
}
static const uint64_t instructions_22094413_inputs[] = {
    0, 0, 6, 5, 31, 2,
    0xc712ba8, 0, -24, 0xffffffff9c76a2aa, 4, 8,
    0xffffffffefffffff, 0, 0xffffffff80000001, 8, 8, 5,
    0x1fffffff, 0, 0x7fffffff, 0xffffffff80000000, 5, 1,
    1, 0, 7, -1, 6, 2,
    0xfffffffff0000000, 0, -3, 0x7fffffff, 8, 4,
    0xffffffd, 0, 0x7fffffff, 23, 3, 2,
    1, 0, 12, 3, 8, 0,
    0xfffffffff0000003, 0, 23, 0x7fffffff, 7, 8,
    0xfffffffffe000000, 0, 0xffffffff80000000, 0xffffffff90000003, 8, 8,
    0xfffffffff0000000, 0, 0xffffffff80000001, 1, 6, 1,
    0xfffffff, 0, -1, 0xffffffff80000000, 1, 31,
};
#endif

#if defined ALL
// From the sketch common_shift_factored.
NOINLINE uint64_t instructions_26822254(uint64_t x, uint64_t y, int32_t n, int32_t m) {
  uint64_t a = x << n;
  uint64_t t = y << m;
  uint64_t b = t;
  return a - b;
}
static const uint64_t instructions_26822254_inputs[] = {
    0xff000001, 0, 0x1000000, 0xffffff, 8, 0,
    0xfffffffffe000007, 0, 7, 0x1000000, 0, 1,
    0xfffffffffdfffffe, 0, 0xfffffffffeffffff, 0x8000000000000000, 1, 1,
    0x4e3c221b3668f200, 0, 0x8000000000000000, 0xcfb1c3dde4c9970e, 6, 8,
    -544, 0, -1, 4, 9, 3,
    0x8dd68e56c11402b4, 0, 0xe375a395b04500ac, 0xe375a395b04500ab, 3, 2,
    0xfffffffffc00000f, 0, 0xfffffffffe00000f, 0x1000000, 0, 1,
    -1, 0, 0x1ffffff, 0x1000000, 0, 1,
    0, 0, 0x41c386d03502449d, 0x3870da06a04893a0, 5, 0,
    0xfffffffff0000010, 0, 0, 0xffffff, 1, 4,
    0x80000000, 0, 0x1000000, 0, 7, 1,
    0x5e71aed579538bc0, 0, 1, 0xa18e512a86ac7480, 6, 0,
};
#endif

#if defined ALL
// From the sketch common_shift_factored.
NOINLINE int64_t instructions_71142007(int64_t x, int64_t y, int32_t n, int32_t m) {
  int64_t a = x >> n;
  int64_t b = y >> n;
  return a | b;
}
static const uint64_t instructions_71142007_inputs[] = {
    -1, 0, -1, 0x8000000000000000, 4, 6,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0x6b032c67006b0b2b, 0, 4,
    0x9a4014a9940f15, 0, 0x4d200a54ca078a95, 2, 7, 31,
    0xd60f5cee, 0, 0x6b032c67006b0b2c, 0x106ae5264857c01, 31, 5,
    0xe53f34e63fe53d37, 0, 9, 0x94fcd398ff94f4d5, 2, 2,
    0xfca7e69cc7fca7a6, 0, 0x94fcd398ff94f4d4, 7, 5, 7,
    -1, 0, 0x6b032c67006b0b2a, -1, 9, 3,
    -1, 0, 0x94fcd398ff94f4d5, 0x6b032c67006b0b2a, 4, 9,
    0x5488cae6cc0e6d, 0, 9, 0x5488cae6cc0e6d0f, 8, 4,
    0xc000000000000004, 0, 8, 0x8000000000000000, 1, 3,
    -1, 0, 0x6b032c67006b0b2b, -2, 3, 0,
    0xffffffffffffff, 0, 0x6b032c67006b0b2b, 0x7ffffffffffffffe, 7, 31,
};
#endif

#if defined ALL
// From the sketch comparison_repeated.
NOINLINE int32_t instructions_27808291(int32_t x, int32_t y, int32_t z) {
  int32_t t = x >= 5;
  if (t) {
    o4_i32[0] = 1;
    return 0;
  }
  if (x <= 5) {
    o4_i32[1] = 2;
    return 0;
  }
  if (x <= 5)
    o4_i32[2] = 3;
  return 0;
}
static const uint64_t instructions_27808291_inputs[] = {
    0x24d354701fde1ee5, 44, 0xffffffff80000000, 0xffffffff80000000, 0,
    0x9b7425667c3bd709, 165, 6, 6, 2,
    0xd5ae7bf5df519411, 82, 1, 0x7ffffffe, 0xea6b1df,
    0xa3526337c6569185, 137, 9, 0x7fffffff, 1,
    0x9bdf6c013b15cb6e, 125, 4, 6, 0,
    0x8d167d5b68be24ee, 179, 0, 0xffffffffb3affc05, 0x10000001,
    0xc6af12a599cc9727, 121, -3, 5, 1,
    0x9fdb0253b6a2625b, 54, 0xffffffff937bd1f6, 0, 0x7fffffff,
    0x323abe63d3c810eb, 52, -1, -2, 0,
    0x24d354701fde1ee5, 104, 3, -1, 11,
    0xed6f147433ae61a7, 97, 0x7fffffff, 0, 4,
    0xb8a10c9c31f0bb9e, 14, 5, 8, 7,
};
static const uint64_t instructions_27808291_palette[] = {-3, 1, 1, 8, 0x7ffffffe, 2, 0x7fffffff, 1};
static const struct Array instructions_27808291_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_repeated.
NOINLINE int32_t instructions_79862297(int32_t x, int32_t y, int32_t z) {
  int32_t t = x == y;
  if (t) {
    o4_i32[0] = 1;
    return 0;
  }
  x >>= 1;
  if (x != y) {
    o4_i32[1] = 2;
    return 0;
  }
  int32_t t2 = x >= y;
  if (t2)
    o4_i32[2] = 3;
  return 0;
}
static const uint64_t instructions_79862297_inputs[] = {
    0x5bf36fd3f8474d23, 212, 1, 0, -5,
    0x65e00319339353e7, 89, 0xffffffff80000001, 9, 0xffffffff80000000,
    0xe229212f4d79ccca, 1, 0xffffffff80000000, 0xffffffff80000000, 65534,
    0x24d354701fde1ee5, 197, 5, 1, 4,
    0x59b90f5be818957, 31, 0x7fffffff, -3, -2,
    0xadf7770b17d76e37, 86, 3, 0x7fffffff, 4,
    0x65e00319339353e7, 89, 0, -2, 4,
    0x5bf36fd3f8474d23, 212, 4, 2, 6,
    0x9dec22a94528b99b, 37, 0xffffffff80000000, -1, 0xffffffff80000000,
    0x6e350e5fcfea4c87, 226, 0, 0x7fffffff, 4,
    0x8eb41ec48a874958, 114, 2, 3, 0xffffffff8a60fc8a,
    0x58f021cddeee6d3, 156, 0xffffffffc2603046, 1, 2,
};
static const uint64_t instructions_79862297_palette[] = {8, 4, 0x14d994f9, 2, 65536, 0x7fffffff, 0x7fffffff, 2};
static const struct Array instructions_79862297_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch comparisons_joined.
NOINLINE int32_t instructions_10095134(uint32_t x, uint32_t y, uint32_t z) {
  int32_t t = x > y;
  int32_t a = t;
  int32_t b = (int32_t)x < (int32_t)y;
  return a | b;
}
static const uint64_t instructions_10095134_inputs[] = {
    1, 0, 16385, 16384, 16386,
    1, 0, 16384, 16385, 16385,
    0, 0, 1, 0x9bb85f0c, 16383,
    1, 0, 0xcda81011, 1, 0x80000000,
    0, 0, 0xffffffff, 0xffffffff, 1,
    1, 0, 0x80000000, 0xa670136b, 0,
    1, 0, 0xfffffffe, 0x80000000, 0x80000000,
    1, 0, 0x7fffffff, 16383, 16383,
    1, 0, 16384, 0x7fffffff, 0xb47474b9,
    1, 0, 16383, 0, 16384,
    0, 0, 16384, 16384, 16383,
    1, 0, 1, 16385, 16385,
};
#endif

#if defined ALL
// From the sketch comparisons_joined.
NOINLINE int32_t instructions_18487431(int32_t x, int32_t y, int32_t z) {
  int32_t a = x > y;
  int32_t b = x <= y;
  return a | b;
}
static const uint64_t instructions_18487431_inputs[] = {
    1, 0, 0xffffffff80000001, 0xffffffff80000000, 0xffffffff80000000,
    1, 0, 0xffffffff80000000, 0xffffffffdde547a7, 3,
    1, 0, 0x7fffffff, 3, 0xffffffff80000001,
    1, 0, -2, 8, 0x7fffffff,
    1, 0, 0x7ffffffe, -1, 0xffffffff80000001,
    1, 0, 0x7fffffff, 0x7fffffff, 0x7ffffffe,
    1, 0, -3, -2, 0xffffffffa89f8c7c,
    1, 0, 0, 5, 5,
    1, 0, 2, 7, 3,
    1, 0, 0xffffffff80000000, 0xffffffff80000000, 0x51ab35c1,
    1, 0, 0x62626a6e, 0x62626a6d, 0x7fffffff,
    1, 0, 0xffffffff937af88b, 0xffffffff80000000, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch comparisons_joined.
NOINLINE int32_t instructions_1931973(uint32_t x, uint32_t y, uint32_t z) {
  int32_t t = x > y;
  int32_t a = t;
  int32_t b = x < z;
  return a | b;
}
static const uint64_t instructions_1931973_inputs[] = {
    1, 0, 16385, 16384, 16386,
    0, 0, 0x80000000, 0xa670136b, 0,
    1, 0, 16384, 5, 16383,
    0, 0, 1, 1, 1,
    1, 0, 0x7fffffff, 0x80000000, 0x80000000,
    1, 0, 16384, 0x7fffffff, 0xb47474b9,
    1, 0, 0xffffffff, 0x8fe28b20, 0x80000002,
    1, 0, 1, 0x9bb85f0c, 16383,
    1, 0, 0xcda81011, 1, 0x80000000,
    1, 0, 7, 16383, 0x7fffffff,
    1, 0, 0xffffc000, 1, 3,
    1, 0, 7, 16383, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch comparisons_joined.
NOINLINE int32_t instructions_95013521(uint32_t x, uint32_t y, uint32_t z) {
  int32_t t = x > y;
  int32_t a = t;
  int32_t b = x < y;
  return a | b;
}
static const uint64_t instructions_95013521_inputs[] = {
    1, 0, 16385, 16384, 16386,
    1, 0, 1, 0x9bb85f0c, 16383,
    0, 0, 0xffffffff, 0xffffffff, 1,
    1, 0, 16384, 16385, 16385,
    1, 0, 0xcda81011, 1, 0x80000000,
    1, 0, 0x80000000, 0xa670136b, 0,
    1, 0, 0x7fffffff, 0x80000000, 0x80000000,
    1, 0, 16384, 0x7fffffff, 0xb47474b9,
    1, 0, 0xffffc000, 1, 3,
    1, 0, 16383, 0, 16384,
    0, 0, 16384, 16384, 16383,
    1, 0, 16384, 5, 16383,
};
#endif

#if defined ALL
// From the sketch comparisons_joined.
NOINLINE int32_t instructions_98193672(uint32_t x, uint32_t y, uint32_t z) {
  int32_t t = x > y;
  int32_t a = t;
  int32_t b = y < x;
  return a | b;
}
static const uint64_t instructions_98193672_inputs[] = {
    1, 0, 16385, 16384, 16386,
    0, 0, 1, 0x9bb85f0c, 16383,
    0, 0, 16384, 16385, 16385,
    1, 0, 0xcda81011, 1, 0x80000000,
    0, 0, 0xffffffff, 0xffffffff, 1,
    1, 0, 0xfffffffe, 0x80000000, 0x80000000,
    0, 0, 0x80000000, 0xa670136b, 0,
    1, 0, 0x7fffffff, 16383, 16383,
    0, 0, 16384, 0x7fffffff, 0xb47474b9,
    1, 0, 16383, 0, 16384,
    0, 0, 16384, 16384, 16383,
    1, 0, 16384, 5, 16383,
};
#endif

#if defined ALL
// From the sketch complement_absorbed.
NOINLINE uint64_t instructions_22271971(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t n = ~x;
  uint64_t w = ~y;
  uint64_t a = n | w;
  uint64_t c = x;
  return a & c;
}
static const uint64_t instructions_22271971_inputs[] = {
    4, 0, 12, 11, 12,
    11, 0, 11, 0, 0xc99b832145c29f74,
    0, 0, -12, -1, 13,
    1, 0, -3, -4, 0x74d96f9f9429bce1,
    -14, 0, -1, 13, 0,
    0x4d552ecef2499edc, 0, -2, 0xb2aad1310db66123, 1,
    0, 0, 0, -1, 0x8000000000000000,
    3, 0, 11, 12, 0x8000000000000000,
    0, 0, 1, 1, 0x7fffffffffffffff,
    0, 0, 9, 13, 11,
    0, 0, 12, -1, -1,
    1, 0, 0x7a98f430492d68f5, 0x7a98f430492d68f4, 0x7a98f430492d68f3,
};
#endif

// From the sketch complement_absorbed.
NOINLINE uint64_t instructions_75439098(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t n = ~x;
  uint64_t w = ~y;
  uint64_t a = n | w;
  uint64_t t = z + 1;
  uint64_t c = t;
  return a & c;
}
static const uint64_t instructions_75439098_inputs[] = {
    4, 0, 2, -1, 5,
    1, 0, 1, 0, 0,
    0xb2aad1310db66122, 0, 0xb2aad1310db66123, 1, 0xb2aad1310db66122,
    0x8000000000000000, 0, -1, 0x7fffffffffffffff, -3,
    0, 0, 0, 0xc99b832145c29f74, -1,
    1, 0, -2, -2, 4,
    2, 0, -1, -3, 1,
    3, 0, 3, 4, 2,
    -1, 0, 1, -2, -2,
    2, 0, 0x8000000000000000, 3, 1,
    2, 0, 4, 0x8000000000000000, 1,
    0, 0, -1, -1, 1,
};

#if defined ALL
// From the sketch complement_absorbed.
NOINLINE uint32_t instructions_83887093(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t n = ~x;
  uint32_t w = ~y;
  uint32_t a = n | w;
  uint32_t c = x;
  return a & c;
}
static const uint64_t instructions_83887093_inputs[] = {
    0x8c4724a8, 0, 0x8c4724a8, 0x73b8db56, 0x73b8db55,
    1, 0, 0x73b8db57, 0xfffffffe, 0x8c4724a8,
    0x8c4724a8, 0, 0xffffffff, 0x73b8db57, 0x73b8db57,
    0x44200a1, 0, 0x8c4724a9, 0xab15244a, 4,
    0, 0, 0, 0xffffffff, 5,
    0x73b8db56, 0, 0x73b8db56, 0x8c4724a9, 0x73b8db57,
    0xc4724a8, 0, 0x8c4724a8, 0x80000000, 0x73b8db57,
    0x73b8db57, 0, 0x73b8db57, 0, 0x73b8db56,
    0x8c4724a8, 0, 0xfffffffe, 0x73b8db57, 0xfffffffe,
    0, 0, 1, 0xffffffff, 9,
    0x8c4724a9, 0, 0x8c4724a9, 0x73b8db56, 0x80000000,
    0x8c4724a0, 0, 0x8c4724a8, 0x73b8db58, 0x2b3cca7c,
};
#endif

// From the sketch complement_absorbed.
NOINLINE uint64_t instructions_8647961(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t n = ~x;
  uint64_t w = ~y;
  uint64_t a = n | w;
  uint64_t t = ~z;
  uint64_t c = t;
  return a & c;
}
static const uint64_t instructions_8647961_inputs[] = {
    -8, 0, -1, 3, 4,
    -5, 0, 4, 4, 0,
    1, 0, 3, -4, -2,
    0, 0, -3, 4, -1,
    -8, 0, -2, 4, 7,
    0xb7f6405acc861a8, 0, 5, 0xf4809bfa53379e55, 0xf4809bfa53379e56,
    3, 0, -3, -2, 4,
    0, 0, 3, 3, -3,
    -2, 0, 2, 0x8000000000000000, 1,
    -8, 0, 3, 0x7fffffffffffffff, 4,
    -4, 0, 0x8000000000000000, 4, 3,
    1, 0, -1, 0, -2,
};

#if defined ALL
// From the sketch complement_absorbed.
NOINLINE uint64_t instructions_97785689(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t n = ~x;
  uint64_t w = ~y;
  uint64_t a = n | w;
  uint64_t c = z;
  return a & c;
}
static const uint64_t instructions_97785689_inputs[] = {
    4, 0, 12, 11, 12,
    1, 0, -2, 0xb2aad1310db66123, 1,
    0xc99b832145c29f74, 0, 11, 0, 0xc99b832145c29f74,
    0x8000000000000000, 0, 0, -1, 0x8000000000000000,
    0, 0, -1, 13, 0,
    1, 0, -3, -4, 0x74d96f9f9429bce1,
    0xb7ab9c3d9f820253, 0, 0x485463c2607dfda8, 0x485463c2607dfda8, -13,
    0x7ffffffffffffffe, 0, 1, 1, 0x7fffffffffffffff,
    9, 0, -12, -1, 13,
    -13, 0, 12, -1, -1,
    0x8000000000000000, 0, 11, 12, 0x8000000000000000,
    2, 0, 9, 13, 11,
};
#endif

#if defined ALL
// From the sketch conditional_step.
NOINLINE uint64_t instructions_20084015(uint64_t x, uint64_t y, uint64_t a, uint64_t b) {
  uint64_t r = y;
  if (a >= b) {
    uint64_t t = x + -1;
    r = t;
  }
  return r;
}
static const uint64_t instructions_20084015_inputs[] = {
    5, 0, 6, 5, -1, 0x2000000000000000,
    -1, 0, 0, -1, 0x2000000000000000, 0x1fffffffffffffff,
    -2, 0, -1, 0, -2, -2,
    0xafd101b1580b1e75, 0, 0xafd101b1580b1e76, 1, 0x7fffffff, 1,
    2, 0, 3, 2, -1, 0x808ac547bf9a3f3f,
    0x7fffffffffffffff, 0, 0x2000000000000001, 0x7fffffffffffffff, 0x793fec2af7aa58a8, -1,
    0, 0, 1, 0x2000000000000000, 0x1fffffffffffffff, 4,
    0x7fffffffffffffff, 0, 0x8000000000000000, 0x2000000000000000, 0xcc51c38e6f1a0bc5, 0x577f861cdeeb5fab,
    1, 0, 0xafd101b1580b1e76, 1, 0, 1,
    0xe000000000000000, 0, 0xe000000000000001, 0x8000000000000000, 0x2000000000000000, 4,
    0x1fffffffffffffff, 0, 1, 0x1fffffffffffffff, 0x1fffffffffffffff, 0x2000000000000000,
    -2, 0, -1, -2, 0x2000000000000000, -1,
};
#endif

#if defined ALL
// From the sketch conditional_step.
NOINLINE uint64_t instructions_2771987(uint64_t x, uint64_t y, uint64_t a, uint64_t b) {
  uint64_t r = x;
  if (a >= b) {
    uint64_t t = x + 2;
    r = t;
  }
  return r;
}
static const uint64_t instructions_2771987_inputs[] = {
    10, 0, 8, 0xfc0e490db8fc7a90, -3, 9,
    1, 0, -1, 0, 1, 0,
    3, 0, 1, -1, 0x2000000000000001, 2,
    0xd4e9941a66f7c768, 0, 0xd4e9941a66f7c766, 0x2000000000000000, 0, 0,
    0xffffffff7fffffff, 0, 0xffffffff7ffffffd, 0xf39ea1726add60f4, 6, 1,
    0, 0, 0, 1, 7, -3,
    9, 0, 9, 9, -2, -1,
    -1, 0, -3, 0x2000000000000000, 0xdfffffffffffffff, 0x2000000000000000,
    1, 0, 1, 3, 0x8000000000000000, -8,
    2, 0, 0, 8, 8, 7,
    0, 0, -2, 0xf39ea1726add60f4, 6, 1,
    4, 0, 2, 8, 9, 9,
};
#endif

#if defined ALL
// From the sketch conditional_step.
NOINLINE uint64_t instructions_33922709(uint64_t x, uint64_t y, uint64_t a, uint64_t b) {
  uint64_t r = x;
  if (a >= b) {
    uint64_t t = x + -1;
    r = t;
  }
  return r;
}
static const uint64_t instructions_33922709_inputs[] = {
    5, 0, 6, 5, -1, 0x2000000000000000,
    -1, 0, 0, -1, 0x2000000000000000, 0x1fffffffffffffff,
    -2, 0, -1, 0, -2, -2,
    0xe000000000000001, 0, 0xe000000000000001, -1, 0xdae6081ed2cee0e7, 0xe000000000000001,
    0x7fffffffffffffff, 0, 0x8000000000000000, -1, -1, -1,
    0, 0, 1, 0x2000000000000000, 0x1fffffffffffffff, 4,
    0xafd101b1580b1e76, 0, 0xafd101b1580b1e76, 1, 0, 1,
    0x5a15f625f1eb38bc, 0, 0x5a15f625f1eb38bd, -1, -2, -2,
    1, 0, 1, 0x1fffffffffffffff, 0x1fffffffffffffff, 0x2000000000000000,
    0xdfffffffffffffff, 0, 0xe000000000000000, 0xdfffffffffffffff, 4, 1,
    3, 0, 4, 0x2000000000000000, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    0x1fffffffffffffff, 0, 0x1fffffffffffffff, 0x2000000000000000, 0x1fffffffffffffff, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch conditional_step.
NOINLINE uint64_t instructions_98982659(uint64_t x, uint64_t y, uint64_t a, uint64_t b) {
  uint64_t r = x;
  if (a > b)
    r = x + -1;
  return r;
}
static const uint64_t instructions_98982659_inputs[] = {
    0xa4acea1dc5da46b8, 0, 0xa4acea1dc5da46b9, 0xa4acea1dc5da46b8, 0xa4acea1dc5da46b9, 0x7fffffffffffffff,
    4, 0, 4, 3, -2, -1,
    -1, 0, 0, 0x92645445e3ca9170, -1, 0x186fd2179ca3c05e,
    3, 0, 3, -1, 0x5b5315e23a25b949, -2,
    0xa9b59795172756cb, 0, 0xa9b59795172756cc, 1, 0x88a8c8f084a16590, 0,
    0, 0, 0, 0xa4acea1dc5da46b9, 0, 1,
    0x7fffffffffffffff, 0, 0x8000000000000000, 2, 0xa4acea1dc5da46b8, 0xa4acea1d45da46b9,
    1, 0, 2, 0xc2764eff2946e4db, 0xa4acea1dc5da46b9, 0xa4acea1dc5da46b8,
    -2, 0, -1, 2, 2, 0,
    6, 0, 6, 5, 0, 5,
    0, 0, 1, 6, -1, -3,
    0x7ffffffffffffffc, 0, 0x7ffffffffffffffd, 0x314bb18a3e138acc, 0x7fffffffffffffff, 0,
};
#endif

#if defined ALL
// From the sketch conditional_step_in_both_arms.
NOINLINE int32_t instructions_50783770(int32_t x, int32_t y, uint32_t a, uint32_t b) {
  int32_t r = 0;
  if (a < b) {
    r = y;
  } else {
    int32_t t = x - 1;
    r = t;
  }
  return r;
}
static const uint64_t instructions_50783770_inputs[] = {
    36, 0, 37, 3, 0xfffffffe, 2,
    1, 0, 2, 0xffffffff80000001, 1, 0,
    0, 0, 1, 0, 0xffffffff, 0xffffffff,
    -2, 0, -1, -1, 2, 1,
    -1, 0, 0, -1, 38, 7,
    3, 0, 0x7fffffff, 3, 0, 0x80000028,
    0xffffffff80000000, 0, 0xffffffff80000001, 1, 0x80000000, 2,
    -3, 0, -2, 2, 0xffffffff, 0x7fffffff,
    0x7fffffff, 0, 0x183257cc, 0x7fffffff, 0x183257cc, 0x80000000,
    35, 0, 36, 37, 0x7fffffdb, 0,
    1, 0, 0xffffffff80000001, 1, 0x80000000, 0x80000001,
    2, 0, 2, 2, 2, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch conditional_step_in_both_arms.
NOINLINE uint64_t instructions_88737952(uint64_t x, uint64_t y, uint32_t a, uint32_t b) {
  uint64_t r = 0;
  if (a == b) {
    r = x + 1;
  } else {
    r = x;
  }
  return r;
}
static const uint64_t instructions_88737952_inputs[] = {
    0, 0, -1, -2, 0xfffffffe, 0xfffffffe,
    -2, 0, -2, 0x4c9815b1242d2e9e, 0x242d2e9f, 0xfffffffd,
    0x96f0ba81, 0, 0x96f0ba80, 1, 2, 2,
    1, 0, 1, 0x96f0ba80, 0, 1,
    -3, 0, -3, 3, 0xffffffff, 0,
    0x8000000000000000, 0, 0x8000000000000000, 0x8000000000000001, 0, 0xffffffff,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, -2, 0, 0x7fffffff,
    0x3343e6a883bb11e7, 0, 0x3343e6a883bb11e7, 3, 1, 0,
    0, 0, 0, 1, 0xfffffff9, 3,
    0x294c1e7bdedf80c4, 0, 0x294c1e7bdedf80c4, 0x294c1e7bdedf80c3, 0xfffffffe, 0x80000000,
    5, 0, 5, 0x96f0ba80, 0x80000000, 0x80000001,
    0, 0, 0, 4, 0x7fffffff, 0x96f0ba81,
};
#endif

#if defined ALL
// From the sketch constant_into_shifted.
NOINLINE uint64_t instructions_95679526(uint64_t x) {
  uint64_t a = x >> 52;
  uint64_t b = ~a;
  return (uint8_t)b;
}
static const uint64_t instructions_95679526_inputs[] = {
    255, 0, 1,
    0, 0, -1,
    105, 0, 0xc96b558d41369e50,
    254, 0, 0x10000000000001,
    36, 0, 0xadb6184f1bbefc1f,
    255, 0, 2704,
    255, 0, 0,
    0, 0, 0x7fffffffffffffff,
    255, 0, 0x8000000000000000,
    255, 0, 0xfffffffffffff,
    255, 0, 2703,
    255, 0, 7,
};
#endif

#if defined ALL
// From the sketch constant_through_shift.
NOINLINE uint8_t instructions_48559635(uint8_t x) {
  uint8_t a = (uint8_t)x + 3;
  uint8_t b = a >> 1;
  return b & 128;
}
static const uint64_t instructions_48559635_inputs[] = {
    0, 0, 254,
    0, 0, 3,
    0, 0, 0,
    0, 0, 129,
    0, 0, 128,
    0, 0, 2,
    0, 0, 255,
    0, 0, 1,
    0, 0, 127,
    0, 0, 252,
    0, 0, 253,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch constants_in_one_register.
OPAQUE int32_t instructions_39421431_put(uint64_t *p, uint64_t v) {
  p[0] = p[0] * 3 + v;
  return 0;
}
NOINLINE int32_t instructions_39421431(uint64_t x) {
  instructions_39421431_put(a8_u64 + 1, 0x1122334455667701ll);
  instructions_39421431_put(b8_u64 + 3, 0x1122334455667708ll);
  instructions_39421431_put(a8_u64 + 2, x);
  return 0;
}
static const uint64_t instructions_39421431_inputs[] = {
    0x11bd134b8d84a85b, 207, 0xeeddccbbaa9988fc,
    0xa48470f6deefdfc5, 141, -1,
    0xc787b31fb3c2fc98, 174, 0,
    0xf684608b0ad54a94, 51, -3,
    0x7707d1606e71519e, 69, 1,
    0xfbe06c8006f78f93, 105, 0x8000000000000000,
    0x34648fe0a8c04f74, 135, 0x7fffffffffffffff,
    0xbd759f3cd8e39d6e, 181, 4,
    0xae621f389d50253c, 10, 105,
    0x4f63b7edda19f9ff, 62, 0xda95164581f08a08,
    0xd1285037be97b4a2, 82, -104,
    0x526a6452c0437ba9, 141, -5,
};
static const uint64_t instructions_39421431_palette[] = {0x518b780102ea76c2, 1, 4, -9, -1, -1, -2, 1};
static const struct Array instructions_39421431_arrays[] = {{a8_u64, 8, U64, 'a'}, {b8_u64, 8, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch constants_in_one_register.
OPAQUE int32_t instructions_53874381_put(uint32_t *p, uint32_t v) {
  p[0] = p[0] * 3 + v;
  return 0;
}
NOINLINE int32_t instructions_53874381(uint32_t x) {
  instructions_53874381_put(a8_u32 + 1, 0x7fffff01);
  instructions_53874381_put(a8_u32 + 3, 0x7fffff09);
  instructions_53874381_put(a8_u32 + 2, x);
  return 0;
}
static const uint64_t instructions_53874381_inputs[] = {
    0x51d2b01970a2c7fb, 178, 0xfffffffd,
    0xd96703f32d76d85f, 195, 2,
    0xe80c2e53711d79d1, 95, 0xfffffffc,
    0x6aedc2e6464015ad, 191, 1,
    0x33767285575aa502, 165, 0,
    0x75ac5429d73f026a, 7, 0xffffffff,
    0xa3ac64608472a372, 200, 0x80000000,
    0xfc521576e7c2cae9, 236, 3,
    0xa7591e8b0dde046d, 12, 0x7fffffff,
    0xe0e6ae992c26f2bd, 19, 12,
    0x8fb9e3947ef9eeee, 113, 5,
    0x23d46c05fed5a6dc, 200, 0x80000006,
};
static const uint64_t instructions_53874381_palette[] = {5, 0xfffffffe, 3, 3, 0x17ffffd1b, 0xe1681bc0, 4, 0xffffffff};
static const struct Array instructions_53874381_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constants_reassociated.
NOINLINE uint32_t instructions_47300578(uint32_t x) {
  int32_t a = x | 1;
  o2_u32[0] = a;
  return a | 7;
}
static const uint64_t instructions_47300578_inputs[] = {
    0x660b11eec55f7a3d, 132, 8,
    0x3271a337e66aec99, 137, 0x80000000,
    0xbb6bdc2b9b12cb12, 13, 0x7fffffff,
    0xbf65f53243b12957, 196, 0xfffffffe,
    0xa26526bfd4584fe0, 117, 1,
    0x78bc716fe98e4a8, 103, 5,
    0x735722e32eb55f7d, 19, 0,
    0x2e7cf18007827768, 149, 0xffffffff,
    0x697baf2cdf603a82, 156, 0x265dd2e8,
    0xd28633fe2fce3120, 41, 56,
    0x47c700d32ba7b0da, 1, 0x7fffffff,
    0xc843e7433b489067, 72, 0,
};
static const uint64_t instructions_47300578_palette[] = {0xfffffffe, 1, -3, 55, 6, 0xfffffffe, 0xfffffffe, 1};
static const struct Array instructions_47300578_arrays[] = {{o2_u32, 2, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch constants_reassociated.
NOINLINE uint8_t instructions_64775896(uint8_t x) {
  int8_t a = x - 1;
  o2_u8[0] = a;
  return a >> 7;
}
static const uint64_t instructions_64775896_inputs[] = {
    0xec79a8481fd61bd, 123, 254,
    0xb7b1938a1c18a5a4, 177, 2,
    0xa2c8c8b472f872af, 227, 0,
    0, 149, 1,
    0xee17e879e16c059d, 213, 5,
    0x3f31107cbca077e9, 19, 255,
    0x1cc4a70ca789b760, 3, 249,
    0xfee794376e6fd4e3, 144, 38,
    0x45068e00e56548a3, 210, 53,
    0xbc038a8fd2f132d6, 16, 7,
    0xa2c8c8b472f872af, 113, 0,
    0xe1cb1225260faac7, 78, 200,
};
static const uint64_t instructions_64775896_palette[] = {14, 13, 54, 6, 207, 255, 98, 0};
static const struct Array instructions_64775896_arrays[] = {{o2_u8, 2, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch constants_stored_in_turn.
NOINLINE int32_t instructions_10050346(uint64_t x) {
  uint64_t t = x ^ 0x8000000000000001ull;
  o4_u64[0] = t;
  __asm__ volatile("" ::: "memory");
  o4_u64[1] = x ^ 0x8000000000000109ull;
  __asm__ volatile("" ::: "memory");
  o4_u64[2] = x ^ 0x7fffffffffffff00ull;
  return 0;
}
static const uint64_t instructions_10050346_inputs[] = {
    0x8c1260a98f7e6302, 78, 0xd9feb0a80dd8968e,
    0x18d08bd719d89c6a, 119, 1,
    0xf9a3dda61c0e1548, 201, 0x7fffffffffffff00,
    0x551640feba1ad549, 205, 0x8000000000000319,
    0xd70d2e296328e55d, 184, 0x8000000000000000,
    0x20743afad8171ad2, 18, 0x7fffffffffffffff,
    0xa768531bd0f89661, 69, -2,
    0xdb682b0399d89c6a, 140, 0x8000000000000001,
    0x1a519e7c4bc95808, 32, 0,
    0xc2707923e328e55d, 238, -1,
    0xbaf8714dd8f5c2a2, 115, 0x7ffffffffffffce5,
    0xd492ad03f84629b9, 152, 0x8000000000000109,
};
static const uint64_t instructions_10050346_palette[] = {0x7ffffffffffffce6, -2, -2, 0xf388660599517fd4, 2, -2, 0, 0};
static const struct Array instructions_10050346_arrays[] = {{o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch constants_stored_in_turn.
NOINLINE int32_t instructions_87129360(uint64_t x) {
  o4_u64[0] = x ^ 0x1122334455667701ll;
  __asm__ volatile("" ::: "memory");
  o4_u64[1] = x ^ 0x1122334455667709ll;
  __asm__ volatile("" ::: "memory");
  o4_u64[2] = x ^ 0x11223344556676ffll;
  return 0;
}
static const uint64_t instructions_87129360_inputs[] = {
    0x7f8c449089b159fc, 89, -2,
    0x52764aabca63081f, 163, 0x22446688aaccee13,
    0xbfcb64ab384eeaab, 199, 2,
    0xcf3061cd5fac414c, 86, -3,
    0xe3b00ef4f6a1b842, 133, 0x8000000000000000,
    0xb73e3bfe31ddaab0, 125, 0x1122334455667709,
    0x1448c38910298c95, 12, 0x1122334455667701,
    0xd54ec2c61b71660e, 11, 1,
    0xd0f3c5ebe4c1af01, 172, 0,
    0x550766255121cd2e, 112, -1,
    0xbe3137ee7dab3098, 232, 0x7368062bb684b7f7,
    0xe4ab87992dbb85ae, 33, 3,
};
static const uint64_t instructions_87129360_palette[] = {0x22446688aaccee13, 0x100000001, 0xeeddccbbaa9988fe, 0x7368062bb684b7f7, 1, -2, 3, 2};
static const struct Array instructions_87129360_arrays[] = {{o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_or_width.
NOINLINE int32_t instructions_36171204(uint64_t x, uint64_t y) {
  int32_t r = 64;
  if (x != 0)
    r = __builtin_clzll(x);
  return r;
}
static const uint64_t instructions_36171204_inputs[] = {
    0, 0, -1, 1,
    64, 0, 0, 9,
    63, 0, 1, 1,
    1, 0, 0x4c76ab408d8c0522, 0xe7d52c7a7f2f8f9f,
    62, 0, 3, 0x7fffffffffffffff,
    0, 0, -64, 0x5e4e91f4d12e1b66,
    0, 0, 0xcc5d4de4c6a62295, 9,
    51, 0, 4096, 1,
    0, 0, -1, 63,
    64, 0, 0, 1,
    61, 0, 6, 0x619a1dfb34997658,
    0, 0, -1, 0x7fffffffffffffff,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_or_width.
NOINLINE int32_t instructions_38925032(uint32_t x, uint32_t y) {
  int32_t r = 31;
  if (x != 0)
    r = __builtin_ctz(x);
  return r;
}
static const uint64_t instructions_38925032_inputs[] = {
    0, 0, 1, 1,
    3, 0, 0x67c751c8, 0x67c751c7,
    1, 0, 0x806bd40a, 992,
    31, 0, 0, 0,
    2, 0, 0x80000004, 1,
    0, 0, 0xfffffffd, 0xfffffffe,
    0, 0, 0x7fffffff, 991,
    0, 0, 0xffffffff, 0,
    0, 0, 7, 0xfffffffe,
    31, 0, 0x80000000, 7,
    1, 0, 30, 0xbc5d91aa,
    5, 0, 992, 0xfffffffe,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_or_width.
NOINLINE int32_t instructions_39395787(uint32_t x, uint32_t y) {
  int32_t r = 0;
  int32_t t = x != 0;
  if (t)
    r = __builtin_ctz(x);
  return r;
}
static const uint64_t instructions_39395787_inputs[] = {
    1, 0, 6, 5,
    0, 0, 0, 0x7fffffff,
    31, 0, 0x80000000, 0,
    0, 0, 1, 1,
    2, 0, 0xfffffffc, 5,
    0, 0, 0xee132459, 0x7fffffff,
    0, 0, 0xffffffff, 8,
    0, 0, 0x6e13245b, 0x7fffffff,
    0, 0, 0x7fffffff, 0xf503e147,
    0, 0, 0, 0xf503e147,
    1, 0, 0xfffffffe, 0xfffffffe,
    1, 0, 0xfffffffe, 0xe944b9c2,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_or_width.
NOINLINE int32_t instructions_4578260(uint32_t x, uint32_t y) {
  int32_t r = 32;
  int32_t t = y != 0;
  if (t)
    r = __builtin_ctz(x);
  return r;
}
static const uint64_t instructions_4578260_inputs[] = {
    0, 0, 0x7fffffff, 0xfffffffd,
    32, 0, 0xd0c6f174, 0,
    5, 0, 32, 1,
    1, 0, 0xcb754c2e, 1023,
    31, 0, 0x80000000, 1024,
    0, 0, 0x3317b709, 0xfffffffe,
    0, 0, 0xfffffffd, 0xffffffff,
    0, 0, 0xffffffff, 31,
    0, 0, 5, 0x80000000,
    0, 0, 1, 33,
    10, 0, 1024, 1,
    0, 0, 31, 0x7fffffff,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_or_width.
NOINLINE int32_t instructions_484886(uint32_t x, uint32_t y) {
  int32_t r = 0;
  if (x != 0)
    r = __builtin_ctz(x);
  return r;
}
static const uint64_t instructions_484886_inputs[] = {
    0, 0, 0x7f8001, 9,
    15, 0, 0x7f8000, 1,
    1, 0, 0xbc5d91aa, 0xfffffffe,
    0, 0, 0, 0x80000000,
    2, 0, 0x53767cac, 0xffffffff,
    0, 0, 1, 2,
    0, 0, 0xff808001, 0xfffffffe,
    0, 0, 0xffffffff, 3,
    31, 0, 0x80000000, 0x80000000,
    15, 0, 0x7f8000, 0xff807fff,
    1, 0, 0xfffffffe, 0xd5f4dad2,
    0, 0, 0, 0x7f7fff,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_or_width.
NOINLINE int32_t instructions_87699933(uint32_t x, uint32_t y) {
  int32_t r = 32;
  if (y != 0)
    r = __builtin_ctz(x);
  return r;
}
static const uint64_t instructions_87699933_inputs[] = {
    0, 0, 1, 1,
    3, 0, 0x67c751c8, 0x67c751c7,
    1, 0, 0x806bd40a, 1056,
    32, 0, 1, 0,
    0, 0, 31, 0xbc5d91aa,
    0, 0, 0xffffffff, 0x7fffffff,
    0, 0, 0xb7167f33, 0x80000003,
    5, 0, 0xffffffe0, 0xffffffff,
    0, 0, 0x7fffffff, 1055,
    2, 0, 0x80000004, 1,
    0, 0, 1, 0x80000000,
    31, 0, 0x80000000, 7,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_or_width.
NOINLINE int32_t instructions_87875026(uint32_t x, uint32_t y) {
  int32_t r = 32;
  int32_t t = x != 0;
  if (t)
    r = __builtin_ctz(x);
  return r;
}
static const uint64_t instructions_87875026_inputs[] = {
    0, 0, 0x7fffffff, 0xfffffffd,
    32, 0, 0, 8,
    31, 0, 0x80000000, 1024,
    1, 0, 0xcb754c2e, 1023,
    0, 0, 1, 33,
    10, 0, 1024, 1,
    0, 0, 5, 6,
    0, 0, 0xffffffff, 31,
    0, 0, 0xfffffffd, 0xffffffff,
    0, 0, 0x7fffffff, 8,
    0, 0, 0x3317b709, 0xfffffffe,
    0, 0, 33, 0x6d125bb9,
};
#endif

#if defined ALL
// From the sketch difference_bits_tested.
NOINLINE uint64_t instructions_30596183(uint64_t x, uint64_t y, uint32_t z) {
  uint64_t a = x ^ y;
  o2_u64[0] = a;
  uint64_t p = a;
  uint64_t r = z;
  if (p < 0)
    r = 7;
  return r;
}
static const uint64_t instructions_30596183_inputs[] = {
    0xa6f4ba088c5664fc, 152, 0, 0x8efaa2728a806a73, 7,
    0x2b92d5b767e8a2b1, 182, 128, 129, 0,
    0x61923e9f6f6b1b30, 61, 1, 1, 8,
    0xa27d3cb83434176d, 37, 127, 0, 1,
    0x83027f7a0ea50a21, 56, -2, 0x913af52cc0634a48, 0xd7268906,
    0x4c194f21c9c829b6, 225, 0, -1, 0xffffffff,
    0xaa332a43131c8c41, 117, -1, 129, 6,
    0xbc4f169b91b56f56, 149, 6, 128, 0x80000000,
    0x1a3ecf84d3b618ae, 0, 0x8000000000000000, 0x8000000000000000, 8,
    0xb4ab399bb340c2e3, 231, 4, 7, 0xfffffffd,
    0xabf70e2740de963c, 116, 6, 0x7fffffffffffffff, 1,
    0x8599da5b07d31bb4, 48, 0xe22deb4f0dc1e979, 1, 0xffffff80,
};
static const uint64_t instructions_30596183_palette[] = {1, 6, 1, 1, 0xfffffffe, 0xb9114d6d457917c1, 8, 4};
static const struct Array instructions_30596183_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch difference_bits_tested.
NOINLINE unsigned __int128 instructions_69565933(unsigned __int128 x, unsigned __int128 y, uint32_t z) {
  unsigned __int128 a = x ^ y;
  uint8_t p = a;
  unsigned __int128 r = a;
  if (p != 0)
    r = z + 1;
  return r;
}
static unsigned __int128 instructions_69565933_argument0[] = {(unsigned __int128)((unsigned __int128)0xffffffffe0000000ull << 64 | (unsigned __int128)0x3ffffffffffffull), (unsigned __int128)2, (unsigned __int128)9, (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64), (unsigned __int128)0, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)1, (unsigned __int128)1, (unsigned __int128)((unsigned __int128)0xffffffffe0000000ull << 64 | (unsigned __int128)0x4000000000002ull), (unsigned __int128)5, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull)};
static unsigned __int128 instructions_69565933_argument1[] = {(unsigned __int128)2, (unsigned __int128)3, (unsigned __int128)1, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffeffffffffull), (unsigned __int128)0, (unsigned __int128)3, (unsigned __int128)2, (unsigned __int128)7, (unsigned __int128)2, (unsigned __int128)((unsigned __int128)0x1fffffffull << 64 | (unsigned __int128)0xfffc000000000001ull), (unsigned __int128)2, (unsigned __int128)1};
static const uint64_t instructions_69565933_inputs[] = {
    93, 0, 0, 0, 2,
    0, 0, 1, 1, 0xffffffff,
    31, 0, 2, 2, 0,
    0x1effffffc2, 0, 3, 3, 0xfffffffd,
    0, 0, 4, 4, 7,
    62, 0, 5, 5, 1,
    0x1572e731b7, 0, 6, 6, 0xb1203b68,
    0xf80000000, 0, 7, 7, 0x7fffffff,
    0x7bffffe07c0000, 0, 8, 8, 2,
    0x1effffffe1, 0, 9, 9, 0xfffffffe,
    124, 0, 10, 10, 3,
    62, 0, 11, 11, 1,
};
#endif

#if defined ALL
// From the sketch difference_then_order.
NOINLINE uint64_t instructions_40048779(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t d = z - y;
  uint64_t r = x < y;
  o2_u64[0] = d;
  return z;
}
static const uint64_t instructions_40048779_inputs[] = {
    0xeff383976ded6328, 27, 0x7fffffffffffffff, 0x8000000000000000, -1,
    0xdc1333d0f87d8898, 67, -1, 0, 1,
    0xf423c62a5a4f2acb, 136, 1, 0x7fffffffffffffff, 0,
    0xc676f6b4725241ac, 40, 0x8000000000000000, 0x9398a819f07acc61, 0x17641c43680c3a5f,
    0xa00e247ef20b790e, 60, 0x7fffffffffffffff, 0x7ffffffffffffffe, 0x7ffffffffffffffe,
    0xc56d9724fb1da314, 168, 0x7ffffffffffffffe, 0x7ffffffffffffffe, 0xadc6e32ac95cf8b0,
    0xf3b9fd060a1e1808, 66, -3, 0xcc3a0e87a971a3be, -3,
    0x186b7b393c2eb1d0, 58, 0x7fffffffffffffff, 0x8000000000000000, 0x7fffffffffffffff,
    0xe5160f580000000, 111, -1, 0, 0x8000000000000000,
    0xba9501174e28f642, 93, 0, 1, 0x675b52b71ae2348f,
    155, 17, -2, 5, 5,
    -31, 16, 0x8000000000000000, -1, -1,
};
static const uint64_t instructions_40048779_palette[] = {0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0x8000000000000000, 0x7ffffffffffffffe, -1, 0x8000000000000000, 0};
static const struct Array instructions_40048779_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch difference_then_order.
NOINLINE uint64_t instructions_57114673(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t d = x - y;
  uint64_t r = x >= y;
  o2_u64[0] = d;
  return r + x;
}
static const uint64_t instructions_57114673_inputs[] = {
    0x6e09d9b520c932ef, 101, -62, -2, 4,
    0xa0279a6c8453cce5, 204, 0, 0, -1,
    0x199514400000001f, 128, 1, 2, 60,
    0xede059f9677a2cc0, 19, 0x7fffffffffffffff, 61, 0x3f7473aad05ef0ee,
    0xa26526bfd4584f07, 101, -1, -2, 4,
    0xb6252ee626e49d49, 53, 62, -1, 60,
    0xcdc25d89146314fc, 192, 61, 0x8000000000000000, 0,
    0x6dd663b141e0bed5, 1, -61, -3, 0x7fffffffffffffff,
    0x48457ba4e66aebfe, 25, 1, 0, 0x6c4bb3731c7d89a1,
    0x8000000000000000, 16, 0x7fffffffffffffff, 0x7fffffffffffffff, 0,
    0x7b5ed8adee8741a, 159, -2, 1, 0,
    0xa7eb5cca23d6e0b9, 25, -62, 0, 0x6c4bb3731c7d89a1,
};
static const uint64_t instructions_57114673_palette[] = {1, 1, 61, 61, 0, -1, 0xc83e05a2b19984e6, -2};
static const struct Array instructions_57114673_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch difference_then_order.
NOINLINE uint32_t instructions_77986216(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t d = x - z;
  uint32_t r = x >= y;
  o2_u32[0] = d;
  return r + x;
}
static const uint64_t instructions_77986216_inputs[] = {
    0x94012e2ff0fb1130, 16, 1, 0, 0xffffffff,
    0xccf91c89fdc7b2b7, 107, 0xf63b2b85, 0xffffffff, 9,
    0x50931404259a1a37, 204, 0xffffffff, 0x80000000, 0,
    0x6c3247f2eded6328, 175, 0xfffffffe, 0xfffffffd, 0xfffffffe,
    0x8d27c7eebc2eb20e, 226, 0, 0, 0x80000000,
    0xc4b72de46ff1d32d, 186, 3, 0x9bac95ec, 8,
    0xe26cea78227ea7f8, 95, 0x7fffffff, 6, 6,
    0xc0f748caf87d88d6, 139, 0x80000002, 0x7fffffff, 0x80000001,
    0x76d504a0514aa15c, 89, 0, 0x80000000, 0x80000001,
    0x4496d77bc9c829d5, 89, 0, 1, 0,
    0x2128f61ead29c300, 226, 1, 0xfffffffd, 0x7fffffff,
    0x4cb5064ddc39d005, 150, 0x7fffffff, 0x80000001, 1,
};
static const uint64_t instructions_77986216_palette[] = {1, 3, 1, -1, 0, 0x80000000, 0, 0x80000000};
static const struct Array instructions_77986216_arrays[] = {{o2_u32, 2, U32, 'o'}, {0}};
#endif

// From the sketch disjoint_sum.
NOINLINE uint64_t instructions_32651561(uint64_t x, uint64_t y) {
  uint64_t a = (uint64_t)x << 4;
  uint64_t b = y & 31;
  uint64_t c = a + b;
  return c >> 2;
}
static const uint64_t instructions_32651561_inputs[] = {
    11, 0, 1, 63,
    0, 0, 0, 1,
    0x3fffffffffffffda, 0, 0x7ffffffffffffff6, 8,
    0x43fffffeefffffc, 0, 0x10ffffffbbfffff, 0,
    0x3fffffffffffff8c, 0, -30, 0x89e967a78281a051,
    0, 0, 0x7fffffffffffffff, -14,
    0x3fffffffffffffff, 0, -2, -1,
    0, 0, 0, 0,
    2, 0, 0x8000000000000000, 8,
    0x21ae5f868b22e183, 0, 0xf86b97e1a2c8b85f, -3,
    0x3fffffff000000, 0, 0xfffffffc00000, 0x8000000000000000,
    1, 0, 0, 5,
};

#if defined ALL
// From the sketch disjoint_sum.
NOINLINE uint64_t instructions_70956223(uint64_t x, uint64_t y) {
  uint64_t a = (uint64_t)x << 3;
  uint64_t b = y & 15;
  uint64_t c = a + b;
  return c >> 2;
}
static const uint64_t instructions_70956223_inputs[] = {
    3, 0, 1, 23,
    0x3fffffffffffffe4, 0, -14, 0x89e967a78281a051,
    0, 0, 0, 2,
    0, 0, 0x8000000000000000, 1,
    0, 0, 0, 0,
    0x3fffffffffffffee, 0, 0x7ffffffffffffff6, 8,
    0, 0, 0x7fffffffffffffff, -6,
    9, 0, 3, -1,
    0x3fffffffffffffff, 0, -2, 15,
    0x70882b2ac5c0e81, 0, 0x83844159562e073f, -3,
    0x1fffffff800000, 0, 0xfffffffc00000, 0x8000000000000000,
    1, 0, 0, 5,
};
#endif

#if defined ALL
// From the sketch disjoint_sum.
NOINLINE uint32_t instructions_78366640(uint32_t x, uint32_t y) {
  uint32_t t = x & 240;
  uint32_t a = t;
  uint32_t t2 = y & 15;
  uint32_t b = t2;
  uint32_t t3 = a + b;
  uint32_t c = t3;
  return c >> 3;
}
static const uint64_t instructions_78366640_inputs[] = {
    0, 0, 2, 0,
    28, 0, 239, 4,
    1, 0, 0x80000000, 0xfffffffb,
    0, 0, 0, 1,
    31, 0, 0xfffffffe, 0xfffffffe,
    0, 0, 1, 5,
    31, 0, 0xffffffff, 0xffffffff,
    31, 0, 0xfffffff7, 0x7fffffff,
    28, 0, 0xffffffe8, 240,
    0, 0, 4, 5,
    0, 0, 1, 2,
    30, 0, 240, 1,
};
#endif

#if defined ALL
// From the sketch disjoint_sum.
NOINLINE uint64_t instructions_9530236(uint64_t x, uint64_t y) {
  uint64_t a = (uint64_t)x << 4;
  uint64_t b = y & 15;
  uint64_t c = a + b;
  return c >> 2;
}
static const uint64_t instructions_9530236_inputs[] = {
    7, 0, 1, 63,
    0x3fffffffffffffc8, 0, -14, 0x89e967a78281a051,
    0, 0, 0, 2,
    0, 0, 0x8000000000000000, 1,
    0, 0, 0, 0,
    0x3ffffffffffffffc, 0, 0x7fffffffffffffff, -14,
    19, 0, 4, -1,
    22, 0, 5, -8,
    0x21ae5f868b22e13f, 0, 0xf86b97e1a2c8b84f, -3,
    0x3fffffff000000, 0, 0xfffffffc00000, 0x8000000000000000,
    1, 0, 0, 5,
    2, 0, 0x8000000000000000, 8,
};
#endif

#if defined ALL
// From the sketch either_comparison.
NOINLINE uint8_t instructions_29719349(int32_t x, int32_t y, int32_t z) {
  bool a = x == 0;
  bool b = x > z;
  uint8_t c = a | b;
  return c;
}
static const uint64_t instructions_29719349_inputs[] = {
    1, 0, 0, 0, 0x7fffffff,
    0, 0, -1023, -1024, 0,
    1, 0, 0x7fffffff, 0xffffffff9e8adbd9, -1025,
    1, 0, 1, 0, -1024,
    1, 0, -1, 0x7fffffff, 0xffffffff80000000,
    1, 0, 0x7ffffffe, 0x7fffffff, 1025,
    0, 0, 0xffffffffa238665c, 0x7ffffffe, 0x375e1bbc,
    1, 0, 0, 0, -1,
    0, 0, 0xffffffff80000000, 2, 0xffffffff80000002,
    0, 0, 1, -1, 1,
    0, 0, -1025, -1024, -1024,
    0, 0, 1024, 0, 1025,
};
#endif

#if defined ALL
// From the sketch either_comparison.
NOINLINE uint8_t instructions_33959190(int64_t x, int64_t y, int64_t z) {
  int32_t t = x == y;
  bool a = t;
  bool b = z >= y;
  uint8_t c = a | b;
  return c;
}
static const uint64_t instructions_33959190_inputs[] = {
    0, 0, 0xfffffffff, 0x7fffffffffffffff, 0x8000000000000000,
    1, 0, 0x9047df67ef05d16f, 0x9047df67ef05d16f, 0x1000000000,
    0, 0, 0x1000000000, 0x1000000001, 0,
    1, 0, 0xf2fb096ef89dd3c4, 8, 0x7fffffffffffffff,
    1, 0, 0x7fffffffffffffff, -3, -3,
    1, 0, 0x1000000000, 0x1000000000, 0xfffffffff,
    0, 0, 0x38b6f855b1b9e7c4, 0, 0xfffffff000000000,
    0, 0, 1, 0x1000000001, 1,
    0, 0, 0xffffffefffffffff, 0xfffffff000000001, 0xffffffefffffffff,
    1, 0, 0x1000000000, 0xfffffffff, 0x1000000000,
    1, 0, 0xa57ec494920fb528, 0xa57ec494920fb527, 0xa57ec494920fb529,
    1, 0, 0, 5, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch either_comparison.
NOINLINE uint8_t instructions_82884396(int32_t x, int32_t y, int32_t z) {
  bool a = x > y;
  bool b = x > y;
  uint8_t c = a | b;
  return c;
}
static const uint64_t instructions_82884396_inputs[] = {
    0, 0, 8, 11, 6,
    1, 0, 9, -3, 10,
    1, 0, 0xffffffff80000001, 0xffffffff80000000, 1,
    0, 0, -10, 10, 3,
    0, 0, 1, 1, 0,
    0, 0, -1, -1, 0x7ffffffe,
    0, 0, 0xffffffff80000000, -3, 0xffffffff80000000,
    1, 0, 0x7fffffff, 9, 0xffffffff80000000,
    0, 0, 0xffffffff80000001, 0xffffffff80000002, 9,
    0, 0, 10, 11, 0x424a204f,
    1, 0, 10, 9, 10,
    1, 0, -10, 0xffffffff8000000b, 3,
};
#endif

#if defined ALL
// From the sketch equal_bits_masked.
NOINLINE uint32_t instructions_18992757(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = x ^ y;
  uint32_t a = t;
  uint32_t b = ~a;
  return b & x;
}
static const uint64_t instructions_18992757_inputs[] = {
    0xe6000461, 0, 0xff803fff, 0xe6004461, 0x7fc000,
    0, 0, 0x7fc000, 1, 0xff804001,
    0xffffffff, 0, 0xffffffff, 0xffffffff, 0xff803fff,
    0x4e8dfa, 0, 0xe2ce8dfa, 0x7fbfff, 0x7fbffe,
    1, 0, 5, 0xc2900919, 5,
    0xff804000, 0, 0xff804001, 0xff804000, 0x7fc000,
    0, 0, 1, 2, 0x7fc001,
    0, 0, 9, 0, 0,
    0x2344d, 0, 0x7fbfff, 0xbe82744d, 0x7fc001,
    0x7f8000, 0, 0x7fc000, 0x7fbfff, 0x7fc001,
    0, 0, 0x7fc000, 6, 0x7fc000,
    0, 0, 0x7fc000, 1, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch equal_bits_masked.
NOINLINE uint64_t instructions_61116111(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x ^ y;
  uint64_t b = ~a;
  uint64_t t = b & y;
  return t;
}
static const uint64_t instructions_61116111_inputs[] = {
    0, 0, 0, 12, -13,
    10, 0, 11, -2, 13,
    5, 0, 0x826cb498317283e5, 13, 12,
    0, 0, 12, 1, -1,
    11, 0, 11, 11, -1,
    12, 0, 12, 13, 12,
    1, 0, 5, 1, 12,
    5, 0, 5, -1, 4,
    0, 0, 13, 0, 0x7fffffffffffffff,
    12, 0, -1, 12, 0xcef1562be1045b2f,
    0, 0, 12, 0x8000000000000000, 1,
    0, 0, 12, 0xe474f415359c26e1, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch equality_undone.
NOINLINE int32_t instructions_51701406(uint16_t x) {
  uint16_t a = x + 5;
  return a != 0;
}
static const uint64_t instructions_51701406_inputs[] = {
    1, 0, 31,
    1, 0, 2,
    0, 0, 65531,
    1, 0, 65532,
    1, 0, 32768,
    1, 0, 32767,
    1, 0, 65535,
    1, 0, 5,
    1, 0, 0,
    1, 0, 4,
    1, 0, 1,
    1, 0, 6,
};
#endif

#if defined ALL
// From the sketch equality_undone.
NOINLINE int32_t instructions_98013732(uint32_t x) {
  uint32_t a = x * 3;
  int32_t t = a >= -1;
  return t;
}
static const uint64_t instructions_98013732_inputs[] = {
    0, 0, 0xffffffff,
    0, 0, 0,
    0, 0, 0x3586ca6,
    0, 0, 3,
    0, 0, 0xfffffffe,
    0, 0, 0x80000000,
    0, 0, 0x821db8d9,
    0, 0, 1,
    0, 0, 0x7fffffff,
    0, 0, 4,
    0, 0, 2,
    0, 0, 0xfffffffc,
};
#endif

#if defined ALL
// From the sketch equality_with_operand.
NOINLINE int32_t instructions_24905589(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = (uint32_t)x - (uint8_t)y;
  int32_t t = a != x;
  return t;
}
static const uint64_t instructions_24905589_inputs[] = {
    1, 0, 0x7e3ddf6a, 0x81c22097, 0x81c22095,
    0, 0, 0x81c22095, 0, 0x7e3ddf6a,
    1, 0, 0, 0x7e3ddf6a, 0x7e3ddf6a,
    1, 0, 255, 0x7fffffff, 0x7fffffff,
    1, 0, 0x80000000, 1, 0x7fffffff,
    1, 0, 0x80000006, 0x81c22096, 0xfffffffe,
    1, 0, 2, 0x7fffff03, 0x7fffffff,
    1, 0, 9, 0x80000008, 0x81c22095,
    1, 0, 1, 1, 0x7fffffff,
    1, 0, 0xffffffff, 0x81c22096, 0x81c22097,
    1, 0, 0x7e3ddf69, 0xffffffff, 0x81c22096,
    0, 0, 0x81c22095, 0x80000000, 0x81c22095,
};
#endif

#if defined ALL
// From the sketch equality_with_operand.
NOINLINE int32_t instructions_28710380(int16_t x, int16_t y, int16_t z) {
  uint16_t t = (uint16_t)x;
  int32_t t2 = t + y;
  int16_t a = t2;
  return a == y;
}
static const uint64_t instructions_28710380_inputs[] = {
    0, 0, -10737, 14246, -32767,
    0, 0, 10737, 10737, -32768,
    0, 0, 10736, -10736, 10737,
    0, 0, 32767, -32768, 32767,
    0, 0, -2, -32767, 10738,
    1, 0, 0, 2, 1,
    0, 0, -1, -10736, 10737,
    0, 0, 10738, -11922, -32767,
    0, 0, 32767, 32766, -969,
    0, 0, 10738, -11923, -32767,
    0, 0, 10736, 10737, 9304,
    0, 0, 10738, 32767, -32767,
};
#endif

#if defined ALL
// From the sketch equality_with_operand.
NOINLINE int32_t instructions_74502351(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = (uint32_t)x & y;
  return a > x;
}
static const uint64_t instructions_74502351_inputs[] = {
    0, 0, 0, 0xfffffffe, 0,
    0, 0, 0xfffffffe, 0xffffffff, 0,
    0, 0, 0xffffffff, 1, 0xffffffff,
    0, 0, 8, 9, 8,
    0, 0, 0x7fffffff, 0x7fffffff, 0xffffffff,
    0, 0, 0x80000000, 0x871fa491, 1,
    0, 0, 1, 0, 0x7fffffff,
    0, 0, 0x3ca63aed, 0xffffffff, 1,
    0, 0, 0x80000001, 0, 0x7fffffff,
    0, 0, 0xffffffff, 0xfffffffe, 0xffffffff,
    0, 0, 3, 8, 0x479f12bd,
    0, 0, 0, 0x80000000, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch extended_byte_in_unsigned_order.
NOINLINE int32_t instructions_15997973(uint32_t x) {
  uint32_t a = x << 16;
  int32_t b = a;
  int32_t c = b >> 16;
  int32_t d = c;
  int32_t t = d > 100;
  return t;
}
static const uint64_t instructions_15997973_inputs[] = {
    1, 0, 101,
    0, 0, 0xfffffffe,
    0, 0, 65536,
    0, 0, 1,
    0, 0, 0xfffffff9,
    1, 0, 1614,
    0, 0, 0xffffffff,
    0, 0, 99,
    0, 0, 0,
    0, 0, 0x80000000,
    0, 0, 100,
    0, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch extended_byte_in_unsigned_order.
NOINLINE int32_t instructions_62310063(uint32_t x) {
  uint32_t a = x << 16;
  int32_t b = a;
  int32_t c = b >> 16;
  uint32_t d = c;
  return d <= 5;
}
static const uint64_t instructions_62310063_inputs[] = {
    1, 0, 3,
    0, 0, 0xffffffff,
    1, 0, 0x80000000,
    0, 0, 6,
    0, 0, 0x9d6baaf6,
    1, 0, 1,
    0, 0, 0xfffffef1,
    1, 0, 5,
    0, 0, 0x7fffffff,
    1, 0, 0,
    1, 0, 4,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch extended_product.
NOINLINE int64_t instructions_16890191(uint32_t v, uint32_t y) {
  uint32_t a = (int32_t)v >> 16;
  v = y;
  uint32_t b = v;
  uint32_t p = (uint32_t)a * (uint32_t)b;
  return p;
}
static const uint64_t instructions_16890191_inputs[] = {
    0, 0, 270, 271,
    15, 0, 0xffffffff, 0xfffffff1,
    32768, 0, 0x80000000, 0x7fffffff,
    0xffffff00, 0, 0x100000, 0xfffffff0,
    15, 0, 0xffff0, 1,
    0, 0, 271, 0,
    0xfef00011, 0, 0xffefe000, 0xfffff,
    0, 0, 0, 270,
    0, 0, 15, 0xffffffff,
    0xffffffff, 0, 0xffffffff, 1,
    0, 0, 1, 0x100000,
    0, 0, 0xfff00001, 0,
};
#endif

#if defined ALL
// From the sketch extended_product.
NOINLINE int64_t instructions_30827253(int32_t v, int32_t y) {
  int32_t a = (uint32_t)y >> 16;
  v = y;
  int32_t b = v >> 20;
  uint32_t p = (uint32_t)a * (uint32_t)b;
  return p;
}
static const uint64_t instructions_30827253_inputs[] = {
    0xffff0001, 0, 9, -1,
    16, 0, 319, 0x100000,
    0, 0, 0xffffffff80000000, 0,
    0xfc3ac9fc, 0, 0, 0xffffffff9ecdef1e,
    0x3ff7801, 0, 159, 0x7fffffff,
    0x29c472a, 0, 0, 0x676fa37f,
    0xfc0083c1, 0, 0, 0xffffffff83ff77ff,
    0xfc000000, 0, -158, 0xffffffff80000000,
    0, 0, 157, 0xfffff,
    0x3ff7801, 0, 0x7ffffffe, 0x7ffffffe,
    0xffff0001, 0, 0xffffffffffefffff, -1,
    0, 0, 17, 18,
};
#endif

#if defined ALL
// From the sketch extension_compared.
NOINLINE int32_t instructions_51690795(int16_t x) {
  uint32_t v = a2_i16[0];
  int32_t k = 0x10005ll;
  int32_t t = v < k;
  return t;
}
static const uint64_t instructions_51690795_inputs[] = {
    0x208c929be3ad7744, 127, 6119,
    0x42562dcadb18f740, 158, -6003,
    0x94012e2ff0fb1111, 227, 16320,
    0xb095a94bd8cd18e3, 105, -32768,
    0xc9cd211419951440, 86, 32766,
    0x8569bf9c2eb55ec3, 231, 16320,
    0x9fe75e4dbc454cce, 208, -32768,
    0x6fdd2c4571fb562b, 223, -1,
    0x442feb740bf74163, 99, 15958,
    31, 55, -1,
    0x939a4228332a2880, 236, 0,
    0x6c3247d3eded6366, 47, 16319,
};
static const uint64_t instructions_51690795_palette[] = {0, -1, 53299, 16320, -3, -32768, -1, -2};
static const struct Array instructions_51690795_arrays[] = {{a2_i16, 2, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch extension_into_busy_register.
OPAQUE int64_t instructions_80159712_sink(int64_t p, int64_t q, int64_t r) {
  return p ^ (q >> 1) ^ (r >> 2);
}
NOINLINE int64_t instructions_80159712(int64_t x, int64_t y, int64_t z) {
  uint16_t v = a4_u16[1];
  b4_u16[x & 3] = v;
  o4_i64[1] = z;
  int64_t t = v + x;
  b4_u16[2] = t;
  int64_t r = instructions_80159712_sink(v, 2, 3);
  return r;
}
static const uint64_t instructions_80159712_inputs[] = {
    0xa323f7fc93314c9c, 100, 0, 0x8000000000000000, 0x7ffffffffffffffe,
    0x4d710918a59c9409, 209, -2, 0x7fffffffffffffff, -3,
    0xba49f5a9d4cf036f, 110, 0x8000000000000000, 0x29ea222e9d817382, -2,
    0x583f7771a13da67f, 112, 0x5644f102153b1270, 0, 0x5644f102153b1270,
    0xebac1196dc36ada7, 141, 1, 3, 0x7fffffffffffffff,
    0x403b858115b40916, 187, 0x8000000000000000, 1, 9,
    0x87a626eae84ab4c2, 192, -1, 8, -7,
    0xae86a497bd6a21be, 215, 0x7ffffffffffffffe, 1, 1,
    0xf1eb5b98cfa4b183, 189, 65535, 1, 0x8000000000000001,
    0xf39f5b473359faaa, 72, -3, 0x51ac46a2eaab6181, 0x4694bf8a411a3414,
    0x41d30939dd9ba3e2, 90, 8, 7, 0x8000000000000000,
    0x3b31426739b03d18, 59, 1, 4, 9,
};
static const uint64_t instructions_80159712_palette[] = {-1, 0xa7a0e83d2bb6f60c, -2, -1, 23918, 0x7ffffffffffffffe, 1, 1};
static const struct Array instructions_80159712_arrays[] = {{a4_u16, 4, U16, 'a'}, {b4_u16, 4, U16, 'b'}, {o4_i64, 4, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch extension_into_busy_register.
OPAQUE int64_t instructions_8471582_sink(int64_t p, int64_t q, int64_t r) {
  return p ^ (q >> 1) ^ (r >> 2);
}
NOINLINE int64_t instructions_8471582(int64_t x, int64_t y, int64_t z) {
  int8_t v = a4_i8[z & 3];
  b4_i8[x & 3] = v;
  o4_i64[1] = x;
  int64_t r = instructions_8471582_sink(v, 2, 3);
  return r;
}
static const uint64_t instructions_8471582_inputs[] = {
    0xa9238cd46262eb8, 36, -2, 2, 2,
    0xbaca5e8a0339b968, 196, -1, 0x4f83e9155f0c1f6f, 0x8000000000000001,
    0xb7cde325efaff01b, 184, 0x8000000000000000, 0x96e3d827e70696fe, 3,
    0x568b188397486dd0, 0, 10, -1, 0,
    0xa6d74a8da3304a01, 127, 3, -3, 2,
    0xa50d7e1c7e20d460, 11, 2, 0x7ffffffffffffffe, 0x2508a86956b89843,
    0x97a3089c2e7918bc, 170, 0x8000000000000000, -10, -10,
    0x9360cc8c7e481437, 103, 7, 0x7fffffffffffffff, 6,
    0xf60d08999c48d2e7, 184, 1, 9, 1,
    0x602f9d812bcd1a6e, 141, 0, 0x8000000000000000, 0x8000000000000000,
    0x298600b48fb0e447, 200, 0x7fffffffffffffff, 2, 0x8000000000000000,
    0xc07b7c30795ecc7b, 222, 10, 0x8000000000000000, 0x7fffffffffffffff,
};
static const uint64_t instructions_8471582_palette[] = {0x8000000000000000, 9, 3, -2, 0x7fffffffffffffff, -128, 10, -127};
static const struct Array instructions_8471582_arrays[] = {{a4_i8, 4, I8, 'a'}, {b4_i8, 4, I8, 'b'}, {o4_i64, 4, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch extension_masked.
NOINLINE uint64_t instructions_44072906(uint16_t x) {
  uint64_t a = x;
  return a | 0x8001;
}
static const uint64_t instructions_44072906_inputs[] = {
    32897, 0, 129,
    32769, 0, 0,
    32769, 0, 1,
    65535, 0, 65534,
    49077, 0, 49077,
    32769, 0, 32768,
    32771, 0, 2,
    65535, 0, 65535,
    65535, 0, 32767,
    48913, 0, 48912,
    32771, 0, 3,
    52375, 0, 52375,
};
#endif

#if defined ALL
// From the sketch extension_moved_to_definition.
OPAQUE int64_t instructions_31373246_sink(int64_t p, int64_t q) {
  return p ^ (q >> 1);
}
NOINLINE int64_t instructions_31373246(int64_t x, int16_t y, int32_t c) {
  int16_t v = -3;
  a4_i16[3] = v;
  a4_i16[0] = x >> 3;
  int64_t r = instructions_31373246_sink((uint16_t)v, (uint16_t)v);
  return r;
}
static const uint64_t instructions_31373246_inputs[] = {
    0x995dd28366be5473, 78, 1, 32767, 0xffffffff814990fd,
    0x4013b6e1ec154de9, 186, -24, 23, 3,
    0x306947135d7089e3, 111, 9, 32767, 8,
    0xc5ac82196485432d, 77, -1, -1, -23,
    0x9e1111c1406009bb, 105, 0x7fffffffffffffff, -3, 0xffffffff80000000,
    0x995dd28366be5473, 78, 0x8000000000000001, 32767, 0,
    0x995dd28366be5473, 78, 0, 1, -2,
    0x2a9bf13453562d5f, 156, 6, 6, 7,
    0x9dadab1cf1efce44, 28, 0x8000000000000000, 0, -2,
    0xc76bd85104605acd, 127, 7, 8, 7,
    0x827d9154920fe436, 18, 0, -1, -1,
    0x341e9f7353b5e6ee, 92, 1, 32766, 0x7fffffff,
};
static const uint64_t instructions_31373246_palette[] = {3076, 32767, -1, -3, 24, 1, -2, -3};
static const struct Array instructions_31373246_arrays[] = {{a4_i16, 4, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch extensions_chained.
NOINLINE int64_t instructions_16173673(uint64_t x) {
  uint64_t t = x | 128;
  int32_t a = t;
  uint8_t b = a;
  int32_t c = b;
  return c;
}
static const uint64_t instructions_16173673_inputs[] = {
    255, 0, 16383,
    184, 0, 0xce1939a98b229b38,
    128, 0, 16384,
    183, 0, 0xce1939a98b229b37,
    255, 0, -1,
    255, 0, 0x7fffffffffffffff,
    128, 0, 0x8000000000000000,
    129, 0, 1,
    128, 0, 0,
    128, 0, -16384,
    160, 0, 0x933245b4b7a5d920,
    131, 0, 3,
};
#endif

#if defined ALL
// From the sketch field_stored.
NOINLINE uint32_t instructions_63036044(uint32_t x, uint32_t y) {
  uint32_t v = x;
  uint32_t c = v & 0xffffff00u;
  uint32_t t = y & 255;
  uint32_t d = t;
  uint32_t e = d << 0;
  x = c + e;
  return x;
}
static const uint64_t instructions_63036044_inputs[] = {
    10, 0, 9, 10,
    0xffffff00, 0, 0xffffffff, 0,
    1, 0, 0, 0xffffff01,
    0x7fe0ff, 0, 0x7fe000, 0x7fffffff,
    0xcb545201, 0, 0xcb545237, 1,
    0x7ffffffe, 0, 0x7fffffff, 0xfffffffe,
    0, 0, 1, 0,
    0xffffffff, 0, 0xffffffff, 255,
    255, 0, 0, 0xffffffff,
    0xffffff00, 0, 0xffffffff, 0x80000000,
    0xffffff01, 0, 0xfffffffe, 0xffffff01,
    200, 0, 255, 0xb2d91bc8,
};
#endif

#if defined ALL
// From the sketch field_stored.
NOINLINE uint32_t instructions_70775865(uint32_t x, uint32_t y) {
  uint32_t v = a2_u32[0];
  uint32_t c = v & 0xfffff00fu;
  uint32_t d = y & 511;
  uint32_t t = d << 4;
  uint32_t e = t;
  uint32_t t2 = c + e;
  a2_u32[0] = t2;
  return x;
}
static const uint64_t instructions_70775865_inputs[] = {
    0x7539bfcece7ba350, 139, 0x80000000, 0xfffffffe,
    0xca009736f87d883b, 35, 0xfffffffe, 0x80000000,
    0x1d706c0957982e63, 190, 0xffffffff, 0xfffff00f,
    0x933ee77e87d88752, 92, 0xfffffffe, 1025,
    0xb72543cd78d2b948, 75, 0xfffffe01, 0xffffef2,
    0xd34565e4bb483a0a, 99, 9, 0,
    0xa009718177d86a42, 74, 0xfffff0e, 1,
    0x7f2bf04de6aa2328, 75, 0xfffffe01, 0xfffff00,
    0x640999cb88b637fa, 94, 0x7fffffff, 3,
    0xd0db52da02af12fa, 83, 0xfffff01, 0xffffffff,
    0xc6c24ee5095fb5b8, 189, 0xffffffff, 4,
    0xa4bf7debd148bc0b, 46, 0x26b4d94c, 0xfffffffe,
};
static const uint64_t instructions_70775865_palette[] = {0xfffff00, -3, 0x7fffffff, 0xfffff010, 0, 0xfffff00f, 0x804018, 0x80000000};
static const struct Array instructions_70775865_arrays[] = {{a2_u32, 2, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch field_stored.
NOINLINE uint16_t instructions_75793974(uint16_t x, uint16_t y) {
  uint16_t v = a2_u16[0];
  int32_t t = v & -0x7f01;
  uint16_t c = t;
  int32_t t2 = y & 255;
  uint16_t d = t2;
  uint16_t e = d << 8;
  a2_u16[0] = c | 64;
  return x;
}
static const uint64_t instructions_75793974_inputs[] = {
    0x200d244bdbc66ad0, 208, 65535, 65535,
    0xef9bb93395421e40, 224, 0, 16384,
    0x4a265d1617fea69a, 17, 65535, 65534,
    0x588a55a5fb449d0e, 113, 16320, 255,
    0x3c5cc691d1437dae, 43, 16321, 0,
    0x68b78f5329970110, 207, 1, 65534,
    0xb7313ec1dd4344ed, 18, 44645, 5013,
    0xef9bb93395519e21, 74, 32767, 65529,
    0xf41475b494f1e9c8, 1, 64, 32767,
    0x4ae4f8a33e53427f, 234, 65534, 7,
    0x4a59d319f6c85876, 203, 508, 8,
    0xde278b4608dab884, 89, 7, 65535,
};
static const uint64_t instructions_75793974_palette[] = {-255, 0xffffffffffe04000, 256, 1, 32768, 32768, 2, 8};
static const struct Array instructions_75793974_arrays[] = {{a2_u16, 2, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch flag_arithmetic.
NOINLINE uint64_t instructions_19636973(uint16_t x, uint16_t y) {
  uint64_t a = x < 0;
  uint64_t b = ~a;
  return -b;
}
static const uint64_t instructions_19636973_inputs[] = {
    1, 0, 1, 32769,
    1, 0, 20789, 2,
    1, 0, 0, 0,
    1, 0, 32768, 4,
    1, 0, 6, 0,
    1, 0, 65535, 8,
    1, 0, 54141, 0,
    1, 0, 32902, 3,
    1, 0, 1, 0,
    1, 0, 32768, 65535,
    1, 0, 1, 48197,
    1, 0, 4, 65535,
};
#endif

#if defined ALL
// From the sketch flag_arithmetic.
NOINLINE int32_t instructions_60589143(uint32_t x, uint32_t y) {
  int32_t a = x == 1;
  int32_t b = 1 - a;
  return b;
}
static const uint64_t instructions_60589143_inputs[] = {
    1, 0, 8, 0xffff0001,
    0, 0, 1, 2,
    1, 0, 0, 65536,
    1, 0, 0xbd59abcf, 0x6d84bf57,
    1, 0, 0xffffffff, 1,
    1, 0, 3, 1,
    1, 0, 0x80000000, 65536,
    1, 0, 2, 1,
    1, 0, 0xbfc04e16, 65534,
    1, 0, 2, 0xffffffff,
    1, 0, 2, 9,
    0, 0, 1, 5,
};
#endif

#if defined ALL
// From the sketch flag_of_one_bit_chooses.
NOINLINE uint64_t instructions_13666723(uint64_t x, uint64_t y) {
  uint64_t v = x & 4;
  o2_u64[0] = v;
  uint64_t r = 7;
  uint64_t s = v + y;
  int32_t t = v != 0;
  if (t)
    r = s;
  return r;
}
static const uint64_t instructions_13666723_inputs[] = {
    0x127988c0bdd0e8ee, 201, -1, 0,
    0x56a97434c9c82aae, 69, 2, 1,
    0x67f963eec3c7c4b2, 62, 0x898a77d28917a507, 0x8000000000000000,
    0x9434a433cfe3852b, 26, 4, -4,
    0x3a14f92861f6227f, 140, 7, 0x80000001,
    0x9434a433cfe3850c, 95, -3, -5,
    0x6c9933dbabbe4cb1, 63, -2, 4,
    0x2df9096cf3969bd9, 66, -1, 0xffffffff7ffffffd,
    0xa0279a6c8453cd9f, 204, 0, 0x8000000000000000,
    0x7e44e48ceded6420, 224, 0x8000000000000000, -1,
    0xa1b8083d58758730, 18, 1, 1,
    0xa64740eccfe38604, 109, -3, 3,
};
static const uint64_t instructions_13666723_palette[] = {0x8000000000000000, 1, -31, 0, 1, -2, 3, -1};
static const struct Array instructions_13666723_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch flag_of_one_bit_chooses.
NOINLINE int64_t instructions_52669721(int64_t x, int64_t y) {
  int64_t v = x & 6;
  o2_i64[0] = v;
  int64_t r = 7;
  int64_t s = v + y;
  if (v != 0)
    r = s;
  return r;
}
static const uint64_t instructions_52669721_inputs[] = {
    0x21650c272d926448, 103, 5, 0x5d34e15b0ccc6998,
    0xf4458dba0115ea1c, 6, 0, 0,
    0xd962cdc704457c9d, 206, -1, 0x87a861fb901469d3,
    0x2ff1271e697cf5f5, 46, 6, 7,
    0xa835d263c0de9791, 123, 0x7fffffffffffffff, 0x8000000000000006,
    0x61923e9f6f6b1b11, 91, 0x8000000000000381, -1,
    0xaff1271e697cf443, 46, 6, 0x7ffffffffffffff9,
    0x8f75b0e9e93118e3, 138, 0, 0x8000000000000000,
    0x6c3247d3eded6420, 5, 0, 1,
    0x4e2942113c4abf17, 85, 0x1ebe81f07acc8c53, -2,
    0x6bfef05091ccac8c, 80, 0x6aa671a102924dc6, 4,
    0x3484bbb7c6914d3e, 55, 0xdadc8af754777ace, 0x309e0d13444278e5,
};
static const uint64_t instructions_52669721_palette[] = {0x309e0d13444278e6, 0x309e0d13444278e5, 896, 0xf63f9a83b1defbb0, -1, 896, 8, 0x8000000000000000};
static const struct Array instructions_52669721_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch flag_of_one_bit_chooses.
NOINLINE uint64_t instructions_99960250(uint64_t x, uint64_t y) {
  int64_t t = (int64_t)x;
  int64_t t2 = t >> 62;
  uint64_t v = t2;
  o2_u64[0] = v;
  uint64_t r = 7;
  uint64_t t3 = -v;
  uint64_t s = t3;
  int32_t t4 = v != 0;
  if (t4)
    r = s;
  return r;
}
static const uint64_t instructions_99960250_inputs[] = {
    0xe976e93c245b22f, 8, 0x7fffffffffffffff, 0xdff0c9516210d777,
    0xade46ad5e1d1a32b, 136, 0x3b1799c4cdc77849, -1,
    0x4c194f02c9c829f4, 225, 0xf64d558761bc6af8, -6,
    0xb79dce643c3697d, 100, 0x800000007ffffffd, -2,
    0xa2e36d8437f38e41, 162, -1, 3,
    0xf4458dba0115ea1c, 6, 48, 61,
    0x6c3247d3eded6420, 173, 0, -3,
    0x90b0267e939053c9, 145, -495, -496,
    0x1cfb6723a5a2f13c, 223, 495, 495,
    217, 151, 4, 1,
    0xd8648fa7dbdac767, 135, 6, 8,
    0xca009717f87d885a, 134, 0x61b459b3fb09a4ae, 1,
};
static const uint64_t instructions_99960250_palette[] = {5, 3, 7, 1, 62, 6, 0, 0};
static const struct Array instructions_99960250_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

// From the sketch flags_of_arithmetic.
NOINLINE int32_t instructions_19784808(int16_t x, int16_t y) {
  int16_t a = -(uint16_t)x;
  o2_i16[0] = a;
  if (a <= 1) {
    o2_i16[1] = 3;
    return 1;
  }
  return 0;
}
static const uint64_t instructions_19784808_inputs[] = {
    0x2a9187a40d5e5db3, 223, 9, 0,
    0x880d83ee1e6ecd72, 121, -17072, 0,
    0x4496d77bc9c829f4, 15, 0, 1746,
    0x7a964063d14aa17b, 22, 1, -1,
    0xe976e93c245b26d, 55, -1, -1,
    0xf90adb3d058ba9f4, 25, -32768, 32767,
    0x127468d907eda976, 58, -32767, 0,
    0xb095a94bd8cd1902, 204, 2, 32766,
    0xc30b7254fe09326d, 168, 32767, 0,
    0x6c65bdd7ccd5d780, 32, -2, 1,
    0xe6951233e04f9089, 26, 3, -32768,
    0xf90adb3d058ba9f4, 20, -32768, 1,
};
static const uint64_t instructions_19784808_palette[] = {6, 0, -1, 17070, -1, 2, 2, -2};
static const struct Array instructions_19784808_arrays[] = {{o2_i16, 2, I16, 'o'}, {0}};

#if defined ALL
// From the sketch flags_of_arithmetic.
NOINLINE int32_t instructions_20345585(uint16_t x, uint16_t y) {
  uint16_t a = (uint16_t)x << 1;
  o2_u16[0] = a;
  o2_u16[1] = y | 5;
  if (a == 0) {
    o2_u16[1] = 3;
    return 1;
  }
  return 0;
}
static const uint64_t instructions_20345585_inputs[] = {
    0x4496d77bc9c829f4, 209, 0, 1,
    0xf876c11918fba5ff, 109, 65535, 3,
    0x128ed3f306091b8d, 70, 1, 8,
    0x43fc2867eec45f71, 105, 32767, 32768,
    0x6a4f61bc458ea7a5, 133, 32678, 65535,
    0x8c1103414c25ce7f, 185, 65534, 0,
    0xb29845728de1a31d, 198, 9, 9,
    0x4496d77bc9c829f4, 95, 32768, 2,
    0xd07464b93705841b, 130, 65533, 6,
    0x2fbec44269988265, 64, 6, 32767,
    0x3a40279574fbe9d, 187, 2, 65531,
    0x59f69ff3d3828a8b, 56, 32688, 65532,
};
static const uint64_t instructions_20345585_palette[] = {1, 6, 4, 5, 2, 25194, 10, 2};
static const struct Array instructions_20345585_arrays[] = {{o2_u16, 2, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch flags_of_arithmetic.
NOINLINE int32_t instructions_58291275(int8_t x, int8_t y) {
  int8_t a = x >> 2;
  o2_i8[0] = a;
  int32_t t = a >= 0;
  if (t) {
    o2_i8[1] = 3;
    return 1;
  }
  return 0;
}
static const uint64_t instructions_58291275_inputs[] = {
    0xbaa92362e0fbb09b, 192, 127, 4,
    0x7e3af9fefc6ab1d5, 66, -128, 3,
    0x4496d77bc9c829f4, 131, 2, 3,
    0x1cdb7ef110d0d407, 205, -3, -1,
    0xe976e93c245b26d, 11, 4, 3,
    0xe6951233e04f906a, 49, -10, 0,
    0x34a501bb158cf54c, 138, 96, -3,
    0x4496d77bc9c829f4, 85, 3, 96,
    0x4496d77bc9c829f4, 205, 0, -1,
    0x4496d77bc9c829f4, 146, 1, -3,
    0x12fb7adde78ab0a7, 85, -127, 3,
    0xe976e93c245b26d, 189, 6, 4,
};
static const uint64_t instructions_58291275_palette[] = {-1, 127, 3, -127, -128, -128, 3, 96};
static const struct Array instructions_58291275_arrays[] = {{o2_i8, 2, I8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch flags_of_arithmetic.
NOINLINE int32_t instructions_92169682(int32_t x, int32_t y) {
  int32_t t = x >> 2;
  int32_t a = t;
  o2_i32[0] = a;
  int32_t t2 = (int8_t)a <= 0;
  if (t2) {
    o2_i32[1] = 3;
    return 1;
  }
  return 0;
}
static const uint64_t instructions_92169682_inputs[] = {
    0x7a964063d14aa17b, 187, -2, 5,
    0xa26526bfd4584f07, 219, 4, 0xffffffff80000000,
    0x4496d77bc9c829f4, 85, 3, 3,
    0x6a8a9f0d3ce942e2, 123, 0xffffffffa2eb0379, 1,
    0xb7484cc97068ee1e, 189, 0xffffffffd23cb534, 3,
    0x79a5f172f14aa17b, 99, 0x7fffffff, 0x7fffffff,
    0x57d69540568461f4, 124, 0x3ffe000, 0x7ffffffe,
    0x4587266ca9c829f4, 207, 0xffffffff80000000, 0x7fffffff,
    0x4496d77bc9c829f4, 224, 1, 0,
    0x4496d77bc9c829f4, 97, 0, 2,
    0xb5538390e1ba0f19, 189, 0xffffffffd23cb580, 3,
    0x7a964063d14aa17b, 124, -1, 2,
};
static const uint64_t instructions_92169682_palette[] = {2, 0xf6f5f7e5, 0x9c584e0b, 8, 0, 0xffffffff80000000, -1, -4};
static const struct Array instructions_92169682_arrays[] = {{o2_i32, 2, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch half_of_double_word.
NOINLINE uint64_t instructions_47167078(int64_t x, uint64_t y) {
  __int128 t = (__int128)y;
  __int128 a = (__int128)x * t;
  __int128 b = a >> 64;
  uint32_t c = b;
  return c + y;
}
static const uint64_t instructions_47167078_inputs[] = {
    0x100000000, 0, 0xfecd401103ae6ee6, 1,
    0xcb0935a7a3e7a353, 0, 4096, 0xcb0935a7a3e796a3,
    0, 0, 6, 0,
    0xffffff81, 0, -63, -64,
    0x800000000000081e, 0, 4159, 0x7fffffffffffffff,
    1, 0, 1, 1,
    -1, 0, 0x8000000000000000, -1,
    4, 0, 0, 4,
    -63, 0, 2, -64,
    0x7fffffffffffffff, 0, 0x8000000000000001, 0x7fffffffffffffff,
    13, 0, 0x7fffffffffffffff, 9,
    0x8000000000000000, 0, 0x8000000000000000, 0x8000000000000000,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch half_of_double_word.
NOINLINE uint64_t instructions_96116828(int64_t x, uint64_t y) {
  __int128 a = (__int128)x * (__int128)y;
  __int128 b = a >> 63;
  uint8_t c = b;
  return c + y;
}
static const uint64_t instructions_96116828_inputs[] = {
    -3844, 0, 0x7fffffffffffffff, -3969,
    258, 0, 0xcffee35274d30e5e, 4,
    9, 0, 0x340586ee2afd8b4a, 7,
    0x8000000000000001, 0, 0x8000000000000001, 0x8000000000000000,
    3970, 0, 3969, 3970,
    1, 0, 0x8000000000000001, -1,
    260, 0, -2, 5,
    0, 0, 0x8000000000000000, -2,
    375, 0, 0x7fffffffffffffff, 188,
    0x1471f779b2572ee1, 0, 0x1471f779b2572e73, 0x1471f779b2572e73,
    0x8000000000000000, 0, 0x8000000000000000, 0x8000000000000000,
    9, 0, 10, 9,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch halves_of_double_word.
NOINLINE uint64_t instructions_84381260(uint64_t x, uint64_t y, uint64_t z) {
  unsigned __int128 w = (unsigned __int128)x * y;
  uint64_t l = w;
  uint64_t h = w >> 64;
  unsigned __int128 v = ((unsigned __int128)h << 64) | l;
  v ^= w;
  uint64_t a = v >> 64;
  uint64_t b = v;
  return (a - (b >> 1)) + 0;
}
static const uint64_t instructions_84381260_inputs[] = {
    0, 0, 0x6f291da0a22076a8, 0x6f291da0a22076a8, 6,
    0, 0, 1, -65, 0,
    0, 0, -1, -128, -1,
    0, 0, -3, -1, 0x8000000000000000,
    0, 0, 0, 1, 39,
    0, 0, 3, 0x8000000000000000, 4,
    0, 0, -4160, 4159, -2,
    0, 0, -1, 0, 40,
    0, 0, 128, 127, 62,
    0, 0, 62, -1, -1,
    0, 0, -1, 1, 39,
    0, 0, 1, 0, 1,
};
#endif

#if defined ALL
// From the sketch high_half_shifted.
NOINLINE uint16_t instructions_66911385(uint32_t x) {
  uint32_t t = x >> 16;
  uint32_t a = t;
  uint16_t b = a;
  return b >> 1;
}
static const uint64_t instructions_66911385_inputs[] = {
    0, 0, 1,
    16384, 0, 0x80000000,
    16383, 0, 0x7fffffff,
    32767, 0, 0xfffffffd,
    4096, 0, 0x20000001,
    27828, 0, 0xd968a17e,
    0, 0, 0,
    0, 0, 6,
    32767, 0, 0xffffffff,
    18968, 0, 0x94316792,
    7426, 0, 0x3a055505,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch high_half_shifted.
NOINLINE uint16_t instructions_80881187(uint32_t x) {
  uint32_t a = x >> 15;
  uint16_t b = a;
  return b >> 15;
}
static const uint64_t instructions_80881187_inputs[] = {
    1, 0, 0xfffffffd,
    0, 0, 3,
    0, 0, 32768,
    0, 0, 0x80000000,
    1, 0, 0xd925a290,
    0, 0, 1,
    1, 0, 0xffffffff,
    1, 0, 0x7fffffff,
    0, 0, 0,
    1, 0, 0xd97b12bb,
    0, 0, 32769,
    0, 0, 7,
};
#endif

#if defined ALL
// From the sketch known_zeros_of_result.
NOINLINE uint32_t instructions_14757283(uint32_t x, uint32_t y) {
  uint32_t a = x & 12;
  uint32_t b = y & 6;
  uint32_t c = a >> b;
  return c & 63;
}
static const uint64_t instructions_14757283_inputs[] = {
    0, 0, 2, 0,
    3, 0, 0xfffffffe, 0x186dccb2,
    8, 0, 441, 0x80000000,
    0, 0, 0, 0xffffffff,
    0, 0, 1, 0xfffffffe,
    0, 0, 0x80000000, 63,
    12, 0, 0xffffffff, 8,
    8, 0, 0xfffffe49, 64,
    0, 0, 6, 7,
    0, 0, 12, 0xfffffffe,
    0, 0, 3, 0xffffffff,
    0, 0, 5, 0xa60bd90c,
};
#endif

#if defined ALL
// From the sketch late_constants_folded.
NOINLINE int64_t instructions_42148124(int64_t x) {
  int64_t a = 1;
  int64_t b = 0;
  int64_t v = x;
  int64_t c = v == b;
  return c ^ x;
}
static const uint64_t instructions_42148124_inputs[] = {
    1, 0, 0,
    32, 0, 32,
    0x8000000000000000, 0, 0x8000000000000000,
    -1, 0, -1,
    31, 0, 31,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    1, 0, 1,
    0x8787e24f18faa9be, 0, 0x8787e24f18faa9be,
    -3, 0, -3,
    8, 0, 8,
    3, 0, 3,
    0x5f07a60684455655, 0, 0x5f07a60684455655,
};
#endif

#if defined ALL
// From the sketch least_value_negated.
NOINLINE int32_t instructions_81477045(int32_t x, int32_t y) {
  int32_t a = x >> 24;
  int32_t b = y >> 31;
  int32_t m = b | 1;
  int32_t c = a + (int16_t)b;
  int8_t d = c;
  return d;
}
static const uint64_t instructions_81477045_inputs[] = {
    -128, 0, 0xffffffff80000001, 3,
    126, 0, 0x7fffffff, -767,
    -1, 0, 0, -1,
    63, 0, 0x40000000, 0xffffffffe39ecf52,
    -2, 0, -1, 0xffffffff80000000,
    127, 0, 0xffffffff80000000, 0xffffffff80000001,
    0, 0, 0, 30,
    64, 0, 0x40000000, 0x7fffffff,
    -1, 0, -1, 0,
    -1, 0, -1, 1,
    64, 0, 0x40000000, 0x40000001,
    -128, 0, 0xffffffff80000000, 65535,
};
#endif

#if defined ALL
// From the sketch least_value_negated.
NOINLINE int32_t instructions_95955087(int32_t x, int32_t y) {
  int32_t a = x >> 17;
  int32_t b = y >> 31;
  int32_t m = b | 1;
  int32_t c = a * m;
  int16_t d = c;
  return d;
}
static const uint64_t instructions_95955087_inputs[] = {
    8192, 0, 0x40000000, 0,
    0, 0, 0, 0xffffffff80000000,
    -16384, 0, 0xffffffff80000001, 17,
    1, 0, -1, 0xffffffff80000007,
    -16383, 0, 0x7fffffff, 0xffffffff80004000,
    -1, 0, -1, 0x7ffffffe,
    16384, 0, 0xffffffff80000000, -1,
    16383, 0, 0x7fffffff, 31,
    0, 0, 0, 1,
    -1, 0, -1, 0x7fffffff,
    0, 0, 0, 7,
    -8192, 0, 0x40000000, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch load_and_extension.
NOINLINE int64_t instructions_13290368(uint32_t *p, uint32_t x) {
  uint32_t v = p[0];
  a4_u32[1] = x;
  uint32_t u = v;
  int64_t w = u;
  o2_u32[0] = v;
  return w * x;
}
static const uint64_t instructions_13290368_inputs[] = {
    0x77ff2e7d210b000b, 75, 2, 0,
    0xb6047d23e43b4a37, 160, 2, 196,
    0x5f7f266daf8dce83, 71, 3, 1,
    0xc04b35d1bdeb715b, 228, 2, 0x49edd201,
    0x7b64ec36da961037, 137, 1, 0x7fffffff,
    0x1c4c113470ea41f8, 147, 2, 1,
    0x831b48a13ba0625, 13, 2, 0,
    0xec79581f4dca0d42, 11, 1, 0xffffffff,
    0x6fafb74b4f0adba6, 97, 1, 1,
    0xb37371cf76979e05, 231, 0, 0xffffff3c,
    0x1b7065a7888e784d, 19, 0, 0x80000000,
    0xaef7af456097e205, 76, 2, 0x9307877b,
};
static const uint64_t instructions_13290368_palette[] = {1, 0, 0xffffffff, 196, 0x7fffffff, 0xfffffffe, 3, 2};
static const struct Array instructions_13290368_arrays[] = {{a4_u32, 4, U32, 'a'}, {o2_u32, 2, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch load_and_extension.
NOINLINE uint64_t instructions_54234426(int32_t *p, int32_t x) {
  int32_t v = p[0];
  int32_t u = v;
  uint64_t w = u;
  o2_i32[0] = v + x;
  return w + 1;
}
static const uint64_t instructions_54234426_inputs[] = {
    0x5286a98ffc556823, 93, 1, 11,
    0x278ceb84c1de504d, 181, 1, 0,
    0xc092fda1662e0e55, 162, 1, -1,
    0x225776ba14d1fccf, 227, 1, 1,
    0x937cd8d477a9dbb1, 225, 0, 0x7ffffffa,
    0x6b56a9bf0d6e5c1e, 188, 0, 0xffffffff80000000,
    0xf471e8f9d0ae5484, 185, 2, 0xffffffff80000008,
    0x48922dd56671e351, 187, 3, 0,
    0x5856dfa21c547456, 227, 1, 0,
    0x12157ffc50b9519, 90, 3, 4,
    0xd6074e1cba65c917, 228, 0, 0x7fffffff,
    0xe986637a3fd7e569, 71, 3, 0xffffffffaeb350cb,
};
static const uint64_t instructions_54234426_palette[] = {1, 0, -1, 0x7fffffff, 1, 0x80000000, 0x9a855551, 0x7fffffff};
static const struct Array instructions_54234426_arrays[] = {{a4_i32, 4, I32, 'a'}, {o2_i32, 2, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch logical_constants.
NOINLINE uint16_t instructions_14458667(uint16_t x) {
  int32_t t = x | 0xff00;
  uint16_t a = t;
  int32_t t2 = a ^ 3;
  uint16_t b = t2;
  return b & 0xff00;
}
static const uint64_t instructions_14458667_inputs[] = {
    65280, 0, 32768,
    65280, 0, 8159,
    65280, 0, 65535,
    65280, 0, 65534,
    65280, 0, 4,
    65280, 0, 65533,
    65280, 0, 32767,
    65280, 0, 0,
    65280, 0, 3,
    65280, 0, 8,
    65280, 0, 64768,
    65280, 0, 256,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch low_part_compared.
NOINLINE int32_t instructions_27074667(unsigned __int128 x, uint16_t y) {
  unsigned __int128 a = x & 384;
  uint16_t b = a;
  return b == 6;
}
static unsigned __int128 instructions_27074667_argument0[] = {(unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)8, (unsigned __int128)((unsigned __int128)0xd272d65cda49a6b4ull << 64 | (unsigned __int128)0x249d31c7994e1959ull), (unsigned __int128)0x23fff, (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64), (unsigned __int128)1, (unsigned __int128)0x24180, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffbull), (unsigned __int128)0x24000, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffe00ull), (unsigned __int128)40};
static const uint64_t instructions_27074667_inputs[] = {
    0, 0, 0, 48769,
    0, 0, 1, 8,
    0, 0, 2, 65025,
    0, 0, 3, 512,
    0, 0, 4, 0,
    0, 0, 5, 4,
    0, 0, 6, 5,
    0, 0, 7, 65535,
    0, 0, 8, 65532,
    0, 0, 9, 32767,
    0, 0, 10, 16766,
    0, 0, 11, 0,
};
#endif

#if defined ALL
// From the sketch low_part_compared.
NOINLINE int32_t instructions_66420817(uint32_t x, uint32_t y) {
  uint64_t t = x & 0x3fffffffeull;
  uint32_t a = t;
  uint32_t b = a;
  return b != y;
}
static const uint64_t instructions_66420817_inputs[] = {
    1, 0, 5, 3,
    0, 0, 1, 0,
    1, 0, 0xb6881c3c, 2,
    1, 0, 0x80000000, 0x80000001,
    1, 0, 0x7fffffff, 0x80000000,
    1, 0, 0, 0xfffffffe,
    1, 0, 4, 1,
    1, 0, 1, 1,
    1, 0, 0x7fffffff, 0x7fffffff,
    1, 0, 0xffffffff, 0,
    0, 0, 0x4977e3c5, 0x4977e3c4,
    1, 0, 0x80000005, 1,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch low_part_extended_again.
NOINLINE uint64_t instructions_2263326(unsigned __int128 x, uint64_t y) {
  unsigned __int128 t = x >> 48;
  uint64_t a = t;
  uint16_t b = a;
  return (int32_t)b + y;
}
static unsigned __int128 instructions_2263326_argument0[] = {(unsigned __int128)6, (unsigned __int128)((unsigned __int128)0x36405aa30bc33528ull << 64 | (unsigned __int128)0x7cd3e012d7ca3c93ull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffd0000000000032ull), (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)0, (unsigned __int128)1, (unsigned __int128)0x80000000000008ffull, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)117, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0x3f2984c34a7551e9ull), (unsigned __int128)0x30000000000000ll, (unsigned __int128)2304};
static const uint64_t instructions_2263326_inputs[] = {
    -2305, 0, 0, -2305,
    34259, 0, 1, 2304,
    0xffd000000000ffd0, 0, 2, 0xffd0000000000000,
    0x1fffe, 0, 3, 65535,
    1, 0, 4, 1,
    0, 0, 5, 0,
    0x8000000000008000, 0, 6, 0x8000000000000000,
    65534, 0, 7, -1,
    0x7fffffffffffffff, 0, 8, 0x7fffffffffffffff,
    0x3f2984c34a75909c, 0, 9, 0x3f2984c34a755173,
    0x30000000000030, 0, 10, 0x30000000000000,
    0x8000000000000000, 0, 11, 0x8000000000000000,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch low_part_extended_again.
NOINLINE uint64_t instructions_33917473(unsigned __int128 x, uint64_t y) {
  unsigned __int128 t = x >> 56;
  uint64_t a = t;
  uint8_t b = a;
  return b + y;
}
static unsigned __int128 instructions_33917473_argument0[] = {(unsigned __int128)56, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)0x100000000000001ll, (unsigned __int128)0x80ffffffffffffffull, (unsigned __int128)1, (unsigned __int128)((unsigned __int128)0x941d998b1f0041abull << 64 | (unsigned __int128)0xe995db7fc969fc80ull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0x3d31e150c415f9d8ull), (unsigned __int128)512, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffc9ull), (unsigned __int128)0x100000000000000ll, (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull)};
static const uint64_t instructions_33917473_inputs[] = {
    0x100000000000001, 0, 0, 0x100000000000001,
    256, 0, 1, 1,
    -1, 0, 2, -2,
    0x8000000000000080, 0, 3, 0x8000000000000000,
    0, 0, 4, 0,
    467, 0, 5, 234,
    254, 0, 6, -1,
    0xc2ce1eaf3bea0666, 0, 7, 0xc2ce1eaf3bea0629,
    0x7fffffffffffffff, 0, 8, 0x7fffffffffffffff,
    0x1000000000000ff, 0, 9, 0x100000000000000,
    0x8000000000000001, 0, 10, 0x8000000000000000,
    261, 0, 11, 6,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch low_part_extended_again.
NOINLINE uint64_t instructions_42226990(unsigned __int128 x, uint64_t y) {
  unsigned __int128 t = x >> 47;
  uint64_t a = t;
  uint16_t b = a;
  return (int32_t)b + y;
}
static unsigned __int128 instructions_42226990_argument0[] = {(unsigned __int128)6, (unsigned __int128)((unsigned __int128)0x36405aa30bc33528ull << 64 | (unsigned __int128)0x7cd3e012d7ca3c93ull), (unsigned __int128)((unsigned __int128)0xda5982ead5b5a308ull << 64 | (unsigned __int128)0xe14a7c56a7a88839ull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)0, (unsigned __int128)48, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0x8000000000000075ull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)0x17800000000000ll, (unsigned __int128)2209, (unsigned __int128)0x9e220d13dae24244ull, (unsigned __int128)1};
static const uint64_t instructions_42226990_inputs[] = {
    -2210, 0, 0, -2210,
    66120, 0, 1, 2209,
    -1, 0, 2, -49813,
    0x1fffd, 0, 3, 65534,
    0, 0, 4, 0,
    1, 0, 5, 1,
    0x7fffffffffffffff, 0, 6, 0x7fffffffffffffff,
    65534, 0, 7, -1,
    0x1780000000002f, 0, 8, 0x17800000000000,
    0x8000000000000000, 0, 9, 0x8000000000000000,
    0x9e220d13dae17efd, 0, 10, 0x9e220d13dae142b9,
    6, 0, 11, 6,
};
#endif

#if defined ALL
// From the sketch low_part_of_offset_compared.
NOINLINE int32_t instructions_12731555(uint32_t x) {
  int32_t w = x;
  int32_t a = w - 128;
  uint8_t b = a;
  return b >= 200;
}
static const uint64_t instructions_12731555_inputs[] = {
    0, 0, 0xfffffffd,
    1, 0, 25727,
    0, 0, 128,
    0, 0, 0,
    0, 0, 129,
    0, 0, 0x80000080,
    0, 0, 1,
    0, 0, 0xffffffff,
    0, 0, 200,
    1, 0, 127,
    0, 0, 0x7fffffff,
    1, 0, 72,
};
#endif

#if defined ALL
// From the sketch masked_merge.
NOINLINE uint8_t instructions_54149738(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t a = x ^ y;
  uint8_t b = a & 128;
  return b ^ x;
}
static const uint64_t instructions_54149738_inputs[] = {
    255, 0, 255, 209, 129,
    128, 0, 0, 255, 127,
    1, 0, 1, 0, 0,
    127, 0, 127, 2, 254,
    0, 0, 128, 0, 109,
    9, 0, 9, 127, 255,
    125, 0, 253, 0, 0,
    0, 0, 0, 0, 107,
    6, 0, 6, 107, 255,
    254, 0, 254, 128, 9,
    127, 0, 127, 0, 0,
    129, 0, 1, 171, 108,
};
#endif

#if defined ALL
// From the sketch masked_merge.
NOINLINE uint16_t instructions_5631312(uint16_t x, uint16_t y, uint16_t z) {
  uint16_t a = y ^ x;
  int32_t t = a & 0x8000;
  uint16_t b = t;
  return b ^ x;
}
static const uint64_t instructions_5631312_inputs[] = {
    32768, 0, 0, 32768, 32768,
    32767, 0, 32767, 0, 32768,
    0, 0, 32768, 1, 32768,
    1, 0, 1, 3, 65534,
    65534, 0, 65534, 65533, 32768,
    7, 0, 7, 7, 32768,
    8, 0, 8, 9, 9,
    32767, 0, 65535, 0, 9751,
    0, 0, 0, 32767, 65535,
    32769, 0, 1, 50834, 8,
    0, 0, 0, 11340, 0,
    32768, 0, 0, 65535, 32767,
};
#endif

// From the sketch masked_merge.
NOINLINE uint16_t instructions_99302854(uint16_t x, uint16_t y, uint16_t z) {
  uint16_t a = y ^ x;
  int32_t t = a & 0x8000;
  uint16_t b = t;
  return b ^ z;
}
static const uint64_t instructions_99302854_inputs[] = {
    0, 0, 0, 32768, 32768,
    8, 0, 7, 0, 8,
    9, 0, 8, 9, 9,
    32770, 0, 32767, 32767, 32770,
    65535, 0, 32768, 1, 32767,
    1, 0, 32767, 29881, 1,
    65535, 0, 0, 32767, 65535,
    32776, 0, 1, 50834, 8,
    32768, 0, 65534, 65533, 32768,
    42519, 0, 65535, 0, 9751,
    0, 0, 0, 11340, 0,
    32769, 0, 32767, 1, 32769,
};

#if defined ALL
// From the sketch masked_part_subtracted.
NOINLINE uint16_t instructions_60785479(uint16_t x, uint16_t y, uint16_t z) {
  uint16_t a = y & x;
  return x - a;
}
static const uint64_t instructions_60785479_inputs[] = {
    0, 0, 4, 5, 5,
    4, 0, 65533, 65531, 5,
    1, 0, 1, 65534, 5,
    32767, 0, 32767, 32768, 0,
    0, 0, 0, 4, 15515,
    4, 0, 5, 9, 5,
    0, 0, 65534, 65534, 8,
    0, 0, 32767, 32767, 0,
    0, 0, 32768, 41389, 5,
    65530, 0, 65535, 5, 0,
    65534, 0, 65534, 1, 5,
    4, 0, 4, 0, 65531,
};
#endif

#if defined ALL
// From the sketch masked_part_subtracted.
NOINLINE uint8_t instructions_74722813(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t a = y & x;
  return z - a;
}
static const uint64_t instructions_74722813_inputs[] = {
    120, 0, 9, 76, 128,
    249, 0, 6, 9, 249,
    0, 0, 255, 254, 254,
    255, 0, 9, 219, 8,
    41, 0, 240, 239, 9,
    1, 0, 8, 0, 1,
    253, 0, 211, 9, 254,
    0, 0, 7, 248, 0,
    247, 0, 9, 254, 255,
    8, 0, 0, 210, 8,
    184, 0, 249, 81, 9,
    1, 0, 5, 254, 5,
};
#endif

#if defined ALL
// From the sketch masked_shift_narrowed.
NOINLINE uint8_t instructions_33455720(uint64_t x, uint8_t y) {
  uint64_t a = x >> 6;
  uint64_t b = a & 62;
  uint8_t c = b;
  return c ^ y;
}
static const uint64_t instructions_33455720_inputs[] = {
    0, 0, 2, 0,
    130, 0, -2, 188,
    11, 0, 0x8000000000000000, 11,
    1, 0, 11, 1,
    193, 0, 0x7fffffffffffffff, 255,
    6, 0, 1, 6,
    5, 0, 0, 5,
    215, 0, 0x51b49b0b956df24f, 223,
    192, 0, -3, 254,
    128, 0, 0x8000000000000000, 128,
    193, 0, -1, 255,
    254, 0, 0x8000000000000000, 254,
};
#endif

#if defined ALL
// From the sketch masked_shift_narrowed.
NOINLINE uint16_t instructions_49375442(int64_t x, uint16_t y) {
  uint64_t a = x >> 2;
  uint64_t b = a & 3;
  uint16_t c = b;
  return c & y;
}
static const uint64_t instructions_49375442_inputs[] = {
    2, 0, 0x7ffffffffffffffe, 2,
    1, 0, 7, 7,
    0, 0, 0x8000000000000000, 1,
    2, 0, 8, 65535,
    1, 0, -2, 65533,
    0, 0, 3, 0,
    3, 0, 0x7ffffffffffffffe, 32767,
    0, 0, 0x7fffffffffffffff, 8,
    2, 0, 0x82eca4de2a4a2b4b, 2,
    1, 0, 0x7882f9954cdc4c76, 19573,
    1, 0, 0x7ffffffffffffffe, 1,
    0, 0, 0x4e3b8406312724d2, 65533,
};
#endif

#if defined ALL
// From the sketch merge_with_union.
NOINLINE uint8_t instructions_28821614(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t a = x & 0xff00;
  uint8_t b = y | x;
  uint8_t c = b & -0xff01;
  return a | c;
}
static const uint64_t instructions_28821614_inputs[] = {
    255, 0, 127, 255, 255,
    1, 0, 1, 0, 97,
    178, 0, 0, 178, 0,
    0, 0, 0, 0, 254,
    175, 0, 5, 175, 63,
    35, 0, 32, 3, 1,
    2, 0, 0, 2, 254,
    129, 0, 128, 1, 1,
    255, 0, 254, 253, 0,
    241, 0, 241, 0, 254,
    255, 0, 255, 255, 181,
    37, 0, 5, 32, 254,
};
#endif

#if defined ALL
// From the sketch merge_with_union.
NOINLINE uint8_t instructions_33216247(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t a = x & 112;
  uint8_t b = y | x;
  uint8_t c = b & -241;
  return a | c;
}
static const uint64_t instructions_33216247_inputs[] = {
    4, 0, 4, 4, 4,
    127, 0, 255, 0, 16,
    1, 0, 0, 1, 2,
    0, 0, 128, 0, 7,
    15, 0, 7, 15, 254,
    13, 0, 1, 172, 0,
    15, 0, 15, 127, 113,
    4, 0, 4, 128, 111,
    127, 0, 254, 253, 255,
    31, 0, 16, 255, 16,
    121, 0, 249, 1, 112,
    127, 0, 255, 7, 0,
};
#endif

#if defined ALL
// From the sketch merge_with_union.
NOINLINE uint32_t instructions_79466964(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = z & 15;
  uint32_t b = x | y;
  uint32_t c = b & -16;
  return a | c;
}
static const uint64_t instructions_79466964_inputs[] = {
    0xffffb7b1, 0, 0x2861b7b3, 0xffff8000, 1,
    15, 0, 8, 15, 0xffffffff,
    0x7ffffff0, 0, 0x7fffffff, 15, 16,
    0x8000000e, 0, 1, 0x80000000, 0xfffffffe,
    0xffffffff, 0, 0xfff80000, 0xfffffff0, 32767,
    1, 0, 1, 1, 0xfff80001,
    0xfffffff0, 0, 0xffffffff, 0x80000000, 0,
    0xfff7ffff, 0, 0xfff7ffff, 0, 0x7fffffff,
    32768, 0, 32768, 4, 32768,
    0xffffffff, 0, 9, 0xfffffff1, 32767,
    0xfffffffd, 0, 9, 0xffffffff, 0xf4aac38d,
    0xfffffff0, 0, 0xfff80001, 0x7fffffff, 0xfffffff0,
};
#endif

#if defined ALL
// From the sketch multiples_merged.
NOINLINE uint32_t instructions_70415597(uint32_t x, uint32_t y) {
  uint32_t a = x * 3;
  uint32_t v = y;
  uint32_t b = -v;
  return a + b;
}
static const uint64_t instructions_70415597_inputs[] = {
    0x80000013, 0, 6, 0x7fffffff,
    0xfffffff6, 0, 0xfffffffe, 4,
    3, 0, 1, 0,
    0, 0, 0xffffffff, 0xfffffffd,
    2, 0, 0, 0xfffffffe,
    0x7ffffffc, 0, 0x7fffffff, 1,
    0x8000000c, 0, 4, 0x80000000,
    0xec56d8b2, 0, 3, 0x13a92757,
    0x80000011, 0, 6, 0x80000001,
    0xffffffec, 0, 0xfffffffd, 11,
    0xfffffffa, 0, 0xffffffff, 3,
    14, 0, 2, 0xfffffff8,
};
#endif

#if defined ALL
// From the sketch multiples_merged.
NOINLINE uint8_t instructions_83165271(uint8_t x, uint8_t y) {
  uint8_t a = x * 3;
  uint8_t v = x;
  uint8_t b = v << 1;
  return a - b;
}
static const uint64_t instructions_83165271_inputs[] = {
    0, 0, 0, 93,
    163, 0, 163, 1,
    92, 0, 92, 1,
    1, 0, 1, 1,
    164, 0, 164, 0,
    255, 0, 255, 128,
    3, 0, 3, 1,
    127, 0, 127, 1,
    4, 0, 4, 1,
    2, 0, 2, 1,
    0, 0, 0, 1,
    5, 0, 5, 3,
};
#endif

#if defined ALL
// From the sketch narrow_rotation_of_wide_value.
NOINLINE uint16_t instructions_14427890(uint64_t x, uint64_t y) {
  uint64_t w = x << 5;
  uint16_t a = w;
  uint16_t n = x;
  uint16_t b = n >> 11;
  return a | b;
}
static const uint64_t instructions_14427890_inputs[] = {
    224, 0, 7, -120,
    65535, 0, -1, 0x7232944615ea3d35,
    0, 0, 0, -1,
    31638, 0, 0x598fe1967b75b3dc, 0x7fffffffffffffff,
    65407, 0, -5, -4,
    32, 0, 1, -1,
    64, 0, 2, 1,
    65503, 0, -2, -2,
    65535, 0, 0x7fffffffffffffff, 0,
    3840, 0, 120, 6,
    160, 0, 5, 4,
    384, 0, 12, 0x4e5db2a55060194b,
};
#endif

#if defined ALL
// From the sketch narrow_rotation_of_wide_value.
NOINLINE uint32_t instructions_17453565(uint64_t x, uint64_t y) {
  uint64_t w = x << 5;
  uint32_t a = w;
  uint32_t n = x >> 8;
  uint32_t b = n >> 27;
  return a | b;
}
static const uint64_t instructions_17453565_inputs[] = {
    64, 0, 2, 7,
    0xffff941f, 0, -864, -865,
    0, 0, 0, 0,
    0x2eaa7522, 0, 0x2896ed12d17553a9, 0x1583096688459fae,
    0xffffffff, 0, 0x7fffffffffffffff, 5,
    8192, 0, 256, 864,
    0x10a26cdb, 0, 0x6b1eaedbc8851366, 9,
    0xffffffbf, 0, -3, -4,
    0xffffffff, 0, -1, 0x3e4275c22c1237a1,
    0, 0, 0x8000000000000000, 161,
    5152, 0, 161, 5,
    27648, 0, 864, -3,
};
#endif

#if defined ALL
// From the sketch narrow_rotation_of_wide_value.
NOINLINE uint32_t instructions_21651556(uint64_t x, uint64_t y) {
  uint64_t w = x << 5;
  uint32_t a = w;
  uint32_t n = x;
  uint32_t b = n >> 27;
  return a | b;
}
static const uint64_t instructions_21651556_inputs[] = {
    64, 0, 2, 26,
    0xffffffff, 0, -1, -2,
    0, 0, 0, 5,
    0xf74c0a6e, 0, 0xea7cf69977ba6053, 1,
    0xbef7ed21, 0, 0xe2efac280df7bf69, 0x75de3af5e2206513,
    32, 0, 1, -3,
    0x10a26cd9, 0, 0x6b1eaedbc8851366, 9,
    0x2eaa753a, 0, 0x2896ed12d17553a9, 0,
    0xffffffff, 0, 0x7fffffffffffffff, 5,
    0, 0, 0x8000000000000000, 1,
    0xffffffbf, 0, -3, -4,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch narrow_rotation_of_wide_value.
NOINLINE uint32_t instructions_21802347(uint64_t x, uint64_t y) {
  uint64_t w = x << 5;
  uint32_t a = w;
  uint32_t n = x >> 32;
  uint32_t b = n >> 27;
  return a | b;
}
static const uint64_t instructions_21802347_inputs[] = {
    64, 0, 2, 31,
    0xffff941f, 0, -864, -865,
    16, 0, 0x8000000000000000, 161,
    0x2eaa7525, 0, 0x2896ed12d17553a9, 0x1583096688459fae,
    0xffffffef, 0, 0x7fffffffffffffff, 5,
    0, 0, 0, 0,
    0xffffffff, 0, -1, 0x3e4275c22c1237a1,
    0xffffffbf, 0, -3, -4,
    0x10a26ccd, 0, 0x6b1eaedbc8851366, 9,
    5152, 0, 161, 5,
    27648, 0, 864, -3,
    32768, 0, 1024, 864,
};
#endif

#if defined ALL
// From the sketch narrow_rotation_of_wide_value.
NOINLINE uint32_t instructions_4688315(uint64_t x, uint64_t y) {
  uint64_t w = x << 5;
  uint32_t a = w;
  uint32_t n = x;
  uint32_t b = n >> 26;
  return a | b;
}
static const uint64_t instructions_4688315_inputs[] = {
    64, 0, 2, 25,
    0xffffffff, 0, -1, -2,
    0, 0, 0, 5,
    0x2eaa7534, 0, 0x2896ed12d17553a9, 0,
    0xf74c0a7d, 0, 0xea7cf69977ba6053, 1,
    32, 0, 1, -3,
    0xe4edf081, 0, 0x4dabe0aa07276f84, 1,
    0xfffffcff, 0, -26, 0x1583096688459fad,
    0xffffffff, 0, 0x7fffffffffffffff, 5,
    0, 0, 0x8000000000000000, 1,
    0xffffffbf, 0, -3, -4,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch narrow_rotation_of_wide_value.
NOINLINE uint32_t instructions_62702302(uint64_t x, uint64_t y) {
  uint64_t w = x << 5;
  uint32_t a = w;
  uint32_t n = y;
  uint32_t b = n >> 27;
  return a | b;
}
static const uint64_t instructions_62702302_inputs[] = {
    64, 0, 2, 26,
    0xffffffff, 0, -1, -2,
    0, 0, 0, 5,
    0xbef7ed3c, 0, 0xe2efac280df7bf69, 0x75de3af5e2206513,
    63, 0, 1, -3,
    0, 0, 0x8000000000000000, 1,
    0x2eaa7520, 0, 0x2896ed12d17553a9, 0,
    0xffffffbf, 0, -3, -4,
    0xffffffe0, 0, 0x7fffffffffffffff, 5,
    0, 0, 0, 1,
    0, 0, 0, 0,
    0x10a26cc0, 0, 0x6b1eaedbc8851366, 9,
};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch nearly_uniform_vector_recast.
NOINLINE int32_t instructions_2311379(uint8_t x) {
  i32x4 v = {9, 3, 3, 3};
  u8x16 w = (u8x16)v;
  u8x16 y = LOAD(u8x16, o16_u8);
  STORE(u8x16, o16_u8, w);
  return 0;
}
static const uint64_t instructions_2311379_inputs[] = {
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 78, 27,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 190, 3,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 182, 0,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 8, 242,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 171, 2,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 82, 27,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 129, 0,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 87, 28,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 97, 152,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 233, 3,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 223, 0,
    ENDIAN(0x8d84a24913eab45a, 0xb3789a62a3bccc10), 76, 1,
};
static const uint64_t instructions_2311379_palette[] = {-1, 0, 190, 512, 28, 2, -511, 513};
static const struct Array instructions_2311379_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch nearly_uniform_vector_recast.
NOINLINE int32_t instructions_51881246(uint8_t x) {
  u32x4 v = {1, 0, 0, 0};
  u16x8 w = (u16x8)v;
  u16x8 y = LOAD(u16x8, o16_u16);
  STORE(u16x8, o16_u16, w ^ y);
  return 0;
}
static const uint64_t instructions_51881246_inputs[] = {
    ENDIAN(0x37eacdace4ea5fdc, 0x95b91cf0ef7a850e), 134, 2,
    ENDIAN(0xe99eb7d85e2dcb8f, 0x8bd06894539da65d), 154, 195,
    ENDIAN(0x460b03d52ed24d2, 0xa69260f9485cffa0), 143, 63,
    ENDIAN(0x49ac15a35ca7ebf0, 0xebddc65f5217c6be), 83, 0,
    ENDIAN(0x34a918abf521831d, 0x927767efffb1a84f), 0, 255,
    ENDIAN(0x37ba755302cacc53, 0xd9ec260ef83aa721), 97, 4,
    ENDIAN(0xee02cf83674b47bd, 0xb7cff09780e05bfd), 33, 254,
    ENDIAN(0x8cd4a12e708bd431, 0xeaa2f0727b1bf963), 89, 193,
    ENDIAN(0xd47fe4fe2b7667b9, 0x76b195ba20e64287), 20, 6,
    ENDIAN(0x7fe5aae8db640315, 0xddb3fa2ce5f42847), 82, 1,
    ENDIAN(0xa710d55a5d3abc03, 0x4942861652aa96d1), 164, 2,
    ENDIAN(0xd5da2297d6790fff, 0x780bd353cbe8eacd), 103, 128,
};
static const uint64_t instructions_51881246_palette[] = {1, 0, 0, 7414, 192, 0, 15991, 2};
static const struct Array instructions_51881246_arrays[] = {{o16_u16, 16, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch negation_and_complement.
NOINLINE uint16_t instructions_44838902(uint16_t v, uint16_t y) {
  v++;
  v = -v;
  int16_t t = (int16_t)-0x8000;
  int32_t t2 = v + t;
  v = t2;
  return v;
}
static const uint64_t instructions_44838902_inputs[] = {
    65535, 0, 32768, 32769,
    32766, 0, 1, 65534,
    32767, 0, 0, 65534,
    32768, 0, 65535, 47563,
    32771, 0, 65532, 55301,
    0, 0, 32767, 0,
    1, 0, 32766, 1,
    32765, 0, 2, 107,
    32659, 0, 108, 2,
    16685, 0, 16082, 65534,
    33530, 0, 64773, 6962,
    32758, 0, 9, 44304,
};
#endif

#if defined ALL
// From the sketch negation_compared.
NOINLINE int32_t instructions_18900044(int64_t x) {
  int64_t a = x;
  int64_t b = -(uint64_t)a;
  int32_t t = b < 0;
  return t;
}
static const uint64_t instructions_18900044_inputs[] = {
    1, 0, 0x8000000000000000,
    0, 0, 0xec5675e67bc07436,
    1, 0, 1,
    0, 0, 0,
    0, 0, -1,
    1, 0, 24,
    1, 0, 23,
    0, 0, 0x8000000000000001,
    1, 0, 0x7fffffffffffffff,
    0, 0, -25,
    1, 0, 9,
    1, 0, 8,
};
#endif

#if defined ALL
// From the sketch negation_compared.
NOINLINE int32_t instructions_57902838(int32_t x) {
  int32_t a = x >> 1;
  int32_t b = -(uint32_t)a;
  return b < 1;
}
static const uint64_t instructions_57902838_inputs[] = {
    1, 0, 0x7fffffff,
    0, 0, 0xffffffff80000001,
    0, 0, -2,
    1, 0, 1,
    1, 0, 2,
    1, 0, 65537,
    0, 0, -65537,
    0, 0, 0xffffffff80000000,
    1, 0, 0,
    0, 0, -3,
    0, 0, 0xffffffff8e456a51,
    0, 0, -65536,
};
#endif

#if defined ALL
// From the sketch one_bit_negated.
NOINLINE int64_t instructions_15333987(int64_t x, int64_t y) {
  int64_t a = (uint64_t)x >> 63;
  int64_t t = a ^ 1;
  int64_t b = t;
  uint64_t t2 = (uint64_t)b >> 63;
  return t2;
}
static const uint64_t instructions_15333987_inputs[] = {
    0, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, 0xf4cf557363db76e0, 0xf4cf557363db76df,
    0, 0, 6, 3,
    0, 0, 0, 0x7fffffffffffffff,
    0, 0, 0x8000000000000000, 5,
    0, 0, 0xf4cf557363db76df, 2,
    0, 0, 0x5978d74300690ec5, 0xa1b315c3800be02,
    0, 0, 1, 0x8000000000000001,
    0, 0, 2, 63,
    0, 0, 0x99123aa0ff80015c, 0x99123aa0ff80015b,
    0, 0, -2, 0xf4cf557363db76e0,
    0, 0, 0x7ffffffffffffffe, 3,
};
#endif

#if defined ALL
// From the sketch one_bit_negated.
NOINLINE uint64_t instructions_36874613(uint64_t x, uint64_t y) {
  uint64_t a = (x >> 4) & 3;
  uint64_t b = a;
  return b >> 63;
}
static const uint64_t instructions_36874613_inputs[] = {
    0, 0, 0x7fffffffffffffff, -1,
    0, 0, 0x8000000000000001, 0,
    0, 0, 0xa024df03eda4445e, 0xa024df03eda4445f,
    0, 0, 0x64e662c6d2646da4, 1,
    0, 0, 3, 0,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    0, 0, -1, -3,
    0, 0, 0, 0,
    0, 0, 1, 3,
    0, 0, 63, 0x7fffffffffffffff,
    0, 0, 0x7fffffffffffffff, 0xa0bb35800a2b44e8,
    0, 0, -5, -4,
};
#endif

#if defined ALL
// From the sketch one_bit_negated.
NOINLINE int32_t instructions_39138938(int32_t x, int32_t y) {
  int32_t t = x & 2;
  int32_t a = t;
  int32_t t2 = -a;
  int32_t b = t2;
  return b >> 31;
}
static const uint64_t instructions_39138938_inputs[] = {
    0, 0, -31, 32769,
    -1, 0, 30, 0xffffffff80000000,
    0, 0, 5, 4,
    -1, 0, 0x7fffffff, 8,
    -1, 0, -6, 0,
    0, 0, 1, 0x59e106c4,
    0, 0, 0, 0,
    0, 0, 0xffffffff80000000, 5,
    0, 0, 32, 0x657dd110,
    -1, 0, 2, 0x7ffffffe,
    0, 0, 32769, 0,
    -1, 0, -5, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch one_bit_negated.
NOINLINE uint32_t instructions_85930831(uint32_t x, uint32_t y) {
  int32_t t = x < y;
  uint32_t a = t;
  uint32_t b = -a;
  uint32_t t2 = b >> 31;
  return t2;
}
static const uint64_t instructions_85930831_inputs[] = {
    0, 0, 0xfffffffe, 0xffffffe1,
    1, 0, 0, 141,
    1, 0, 1, 2,
    1, 0, 962, 0xfffffffe,
    0, 0, 0x80000000, 0x7fffffff,
    0, 0, 0xffffffff, 0,
    0, 0, 0x7fffffff, 1,
    1, 0, 3, 4,
    1, 0, 0x80000001, 0xffffffff,
    0, 0, 0xfffffffe, 0xfffffffe,
    0, 0, 0, 0,
    1, 0, 30, 0x80000000,
};
#endif

#if defined ALL
// From the sketch one_bit_negated.
NOINLINE uint64_t instructions_89726450(uint64_t x, uint64_t y) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = t >> 63;
  uint64_t a = t2;
  uint64_t t3 = 1 - a;
  uint64_t b = t3;
  return b & y;
}
static const uint64_t instructions_89726450_inputs[] = {
    0, 0, -63, 0,
    1, 0, 2, 0x82fed3ddd3f424f3,
    0, 0, -2, 1,
    0, 0, -1, 0x7fffffffffffffff,
    1, 0, 1, 0x3c0929e5ebcfe0b9,
    0, 0, 0, 0xff80000000000000,
    1, 0, 63, -1,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    1, 0, 0x7fffffffffffffff, 1,
    0, 0, 3970, 0x1421ebfceb4c1998,
    1, 0, 0x80000000000001, 1,
    1, 0, 0x6775a934ff71eef7, 1,
};
#endif

#if defined ALL
// From the sketch one_bit_negated.
NOINLINE int32_t instructions_90300480(int32_t x, int32_t y) {
  int32_t a = x & 1;
  int32_t b = 1 - a;
  int32_t t = b >> 31;
  return t;
}
static const uint64_t instructions_90300480_inputs[] = {
    0, 0, 0xffffffff80000001, 0x7fffffff,
    0, 0, 30, 3,
    0, 0, 1, 1,
    0, 0, 61, 0xffffffff80000000,
    0, 0, 0, 1,
    0, 0, -2, -3,
    0, 0, 0xffffffff80000000, 1,
    0, 0, -1, -1,
    0, 0, 0x7fffffff, 1,
    0, 0, 2, 3,
    0, 0, 7, 0xffffffff80000001,
    0, 0, 0x46309ffe, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint32_t instructions_1426071(uint32_t x) {
  uint32_t t = x & 1;
  uint32_t a = t;
  uint32_t b = a - 1;
  uint32_t t2 = b >> 30;
  return t2;
}
static const uint64_t instructions_1426071_inputs[] = {
    3, 0, 928,
    0, 0, 1,
    3, 0, 0,
    3, 0, 0xffffffe2,
    0, 0, 0xfffffc5f,
    3, 0, 0x80000000,
    0, 0, 0xffffffff,
    0, 0, 31,
    0, 0, 0x7fffffff,
    3, 0, 0x813f793a,
    3, 0, 0x480ec7b2,
    3, 0, 30,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint32_t instructions_15961707(uint32_t x) {
  uint32_t a = x & 3;
  uint32_t t = -a;
  uint32_t b = t;
  return b >> 31;
}
static const uint64_t instructions_15961707_inputs[] = {
    1, 0, 247,
    0, 0, 248,
    1, 0, 1,
    1, 0, 0xfffffffe,
    1, 0, 0x7fffffff,
    0, 0, 0,
    1, 0, 0xffffffff,
    1, 0, 0xce89ae61,
    0, 0, 0x80000000,
    1, 0, 32767,
    0, 0, 4,
    1, 0, 9,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint32_t instructions_3558647(uint32_t x) {
  uint32_t a = x & 1;
  uint32_t t = -a;
  uint32_t b = t;
  return b >> 23;
}
static const uint64_t instructions_3558647_inputs[] = {
    0, 0, 0x80000000,
    511, 0, 23,
    0, 0, 0,
    0, 0, 0xfffffffe,
    511, 0, 1,
    511, 0, 0xcc9be3eb,
    0, 0, 2,
    511, 0, 0x7fffffff,
    511, 0, 32767,
    511, 0, 0xb800001,
    511, 0, 7,
    511, 0, 3,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint32_t instructions_57007176(uint32_t x) {
  uint32_t t = x & 2;
  uint32_t a = t;
  uint32_t b = a - 1;
  uint32_t t2 = b >> 31;
  return t2;
}
static const uint64_t instructions_57007176_inputs[] = {
    1, 0, 0x80000000,
    0, 0, 0xfffffffe,
    1, 0, 0,
    1, 0, 0xfffffffd,
    0, 0, 2,
    1, 0, 1,
    0, 0, 0xffffffff,
    0, 0, 31,
    0, 0, 0x7fffffff,
    0, 0, 0x813f793a,
    0, 0, 0x480ec7b2,
    0, 0, 30,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint32_t instructions_64268359(uint32_t x) {
  uint32_t a = x & 1;
  uint32_t b = a - 1;
  uint32_t t = b >> 31;
  return t;
}
static const uint64_t instructions_64268359_inputs[] = {
    0, 0, 31,
    1, 0, 2,
    0, 0, 0xffffffff,
    1, 0, 0x80000000,
    0, 0, 1,
    0, 0, 0x7fffffff,
    1, 0, 0xa95a41f4,
    1, 0, 0,
    0, 0, 0x80000001,
    0, 0, 0x301bf321,
    0, 0, 2047,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint64_t instructions_6759501(uint64_t x) {
  uint64_t a = x & 3;
  uint64_t b = a - 1;
  return b >> 63;
}
static const uint64_t instructions_6759501_inputs[] = {
    1, 0, 0xa2cd09ea490359fc,
    0, 0, 1,
    0, 0, 11,
    0, 0, 0x24eadfa713621c1e,
    1, 0, 0,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, -3,
    1, 0, 8,
    0, 0, 127,
    0, 0, 10,
    0, 0, 0x4cce7c76e82e2dad,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint32_t instructions_86221278(uint32_t x) {
  uint32_t t = x & 1;
  uint32_t a = t;
  uint32_t b = a - 2;
  uint32_t t2 = b >> 31;
  return t2;
}
static const uint64_t instructions_86221278_inputs[] = {
    1, 0, 0x80000000,
    1, 0, 0xfffffffb,
    1, 0, 0,
    1, 0, 4,
    1, 0, 0x813f793a,
    1, 0, 1,
    1, 0, 0xffffffff,
    1, 0, 3,
    1, 0, 0x7fffffff,
    1, 0, 0xfffffffd,
    1, 0, 0x480ec7b2,
    1, 0, 0xfffffffc,
};
#endif

#if defined ALL
// From the sketch one_bit_to_top.
NOINLINE uint32_t instructions_90590673(uint32_t x) {
  uint32_t a = x & 1;
  uint32_t t = -a;
  uint32_t b = t;
  return b >> 31;
}
static const uint64_t instructions_90590673_inputs[] = {
    0, 0, 0x80000000,
    1, 0, 31,
    0, 0, 0,
    0, 0, 0xfffffffe,
    1, 0, 0x80000001,
    1, 0, 1,
    0, 0, 2,
    1, 0, 0x7fffffff,
    1, 0, 32767,
    1, 0, 0xcc9be3eb,
    1, 0, 7,
    1, 0, 3,
};
#endif

#if defined ALL
// From the sketch operation_under_flag.
NOINLINE int32_t instructions_19976493(int32_t x, int32_t y, int32_t z) {
  int32_t v = x & 255;
  int32_t r = v;
  int32_t s = (uint32_t)v ^ 4;
  if (z < 0)
    r = s;
  return r;
}
static const uint64_t instructions_19976493_inputs[] = {
    6, 0, 2, 0x7ffffffe, -65535,
    19, 0, 0x16e7c613, 65535, 4,
    1, 0, 1, 0xffffffff80000000, 1,
    0, 0, 0, -1, 0,
    11, 0, 0xffffffff8000000f, 65026, -1,
    255, 0, 0x7fffffff, 0, 17,
    4, 0, 0xffffffff80000004, 4, 1,
    255, 0, -1, -2, 0,
    5, 0, 5, 4, 1,
    1, 0, -65535, 65536, 0x7fffffff,
    250, 0, 0x7ffffffe, 0x7ffffffe, -4,
    0, 0, 0xffffffff80000000, 1, 0x4cff8471,
};
#endif

#if defined ALL
// From the sketch operation_under_flag.
NOINLINE int64_t instructions_67337367(int64_t x, int64_t y, int64_t z) {
  int64_t v = x;
  int64_t r = y;
  uint8_t s = v >> 1;
  int64_t t = z & 1;
  if (t)
    r = s;
  return r;
}
static const uint64_t instructions_67337367_inputs[] = {
    0, 0, 1, -1, -1,
    1, 0, -6, 1, 0x8000000000000000,
    172, 0, 0x66bcae7a41e7e359, 2, 0x2cd6916906cb297f,
    255, 0, -1, 0, 1,
    -3, 0, -3, -3, 2,
    3, 0, 6, 0x8000000000000000, 3,
    0x7fffffffffffffff, 0, 3, 0x7fffffffffffffff, 0x81b0e25358a59d72,
    0, 0, 0, 2, -3,
    2, 0, 0x7fffffffffffffff, 2, 6,
    2, 0, 5, 5, 3,
    2, 0, 0x8000000000000000, 2, 6,
    1, 0, 3, 8, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch pair_repeated_in_chain.
NOINLINE uint64_t instructions_26393648(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x + y;
  uint64_t b = a + x;
  return b + y;
}
static const uint64_t instructions_26393648_inputs[] = {
    -2, 0, 0x8000000000000000, 0x7fffffffffffffff, 0x8000000000000001,
    0x2b9d86112f56c292, 0, 0x15cec30897ab6149, 0, 0x86dedb22015f19d9,
    0, 0, 2, 0x7ffffffffffffffe, 0x8000000000000000,
    -4, 0, 0x7fffffffffffffff, -1, 4,
    0x7db03a8e7d990c4e, 0, -2, 0x3ed81d473ecc8629, 0x7fffffffffffffff,
    0x6f29ed0e3860f52a, 0, 0xdbca7b438e183d4b, 0xdbca7b438e183d4a, 0x7fffffffffffffff,
    -4, 0, -1, -1, 0x7fffffffffffffff,
    -2, 0, 0, -1, 0x7ffffffffffffffe,
    0, 0, 0x7fffffffffffffff, 0x8000000000000001, -1,
    -2, 0, 0x7fffffffffffffff, 0x8000000000000000, 0x7ffffffffffffffe,
    2, 0, 0x7fffffffffffffff, 2, 0x7fffffffffffffff,
    -2, 0, 2, -3, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch pair_repeated_in_chain.
NOINLINE uint64_t instructions_40840511(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x * x;
  uint64_t b = a * y;
  return b * z;
}
static const uint64_t instructions_40840511_inputs[] = {
    1, 0, -1, 1, 1,
    0, 0, 0, -3, -1,
    0x27fd1c06b0640203, 0, 9, 9, 0xf41d7e754c71ea3b,
    0, 0, -2, -2, 0,
    -80, 0, 1, 8, -10,
    0, 0, 0x679aa734a5491719, 0xd49f4ccc68578073, 0,
    0x8000000000000001, 0, 1, 0x7fffffffffffffff, -1,
    0, 0, 6, 0, 9,
    0, 0, 0x8000000000000000, 1, 8,
    0, 0, 0x7fffffffffffffff, 0, 1,
    2, 0, -1, -2, -1,
    0, 0, 1, 0, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch pair_repeated_in_chain.
NOINLINE uint64_t instructions_74068902(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x * x;
  uint64_t b = a * y;
  return b * y;
}
static const uint64_t instructions_74068902_inputs[] = {
    1, 0, -1, 1, 1,
    0, 0, 0, -3, -1,
    6561, 0, 9, 9, 0xf41d7e754c71ea3b,
    16, 0, -2, -2, 0,
    0x849c5e1133a74d99, 0, 0x679aa734a5491719, 0xd49f4ccc68578073, 0,
    1, 0, 1, 0x7fffffffffffffff, -1,
    0, 0, 0x8000000000000000, 1, 7,
    64, 0, 1, 8, -1,
    0, 0, -3, 0, 0,
    0, 0, 0x7fffffffffffffff, 0, 0,
    0, 0, 0, -1, 0,
    0xcea1b50bfb851024, 0, -1, 0x8f11951013d46c06, 0,
};
#endif

#if defined ALL
// From the sketch pair_repeated_in_chain.
NOINLINE uint64_t instructions_8009320(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x * x;
  uint64_t b = a * z;
  return b * y;
}
static const uint64_t instructions_8009320_inputs[] = {
    1, 0, -1, 1, 1,
    0, 0, 0, -3, -1,
    0xac404c2d4a7f47eb, 0, 0xc2aafce2cff4e35d, 9, 0xf41d7e754c71ea3b,
    0, 0, 6, 0, 9,
    -2400, 0, 5, 48, -2,
    3, 0, 1, 0x7fffffffffffffff, 0x7ffffffffffffffd,
    2, 0, -1, -2, -1,
    0, 0, 1, 0, 0x8000000000000000,
    0, 0, 0x679aa734a5491719, 1, 0,
    -2, 0, 0x7fffffffffffffff, 1, -2,
    0, 0, 0x8000000000000000, 1, 8,
    0, 0, 0, -1, 0,
};
#endif

#if defined ALL
// From the sketch part_of_value_replaced.
NOINLINE uint64_t instructions_5379048(uint64_t x, uint64_t y) {
  union Bytes16 u = {{0}};
  u.u64[0] = x;
  u.u64[1] = 0x1122334455667788ll;
  uint64_t before = u.u32[1];
  u.u16[1] = 5;
  return before ^ (u.u8[0] >> 1);
}
static const uint64_t instructions_5379048_inputs[] = {
    ENDIAN(0x22446680, 0xaaccef01), 0, 0x22446688aaccef10, 0,
    ENDIAN(0, 1), 0, 1, 6,
    ENDIAN(0xffffff83, 0xffffff86), 0, -7, -7,
    ENDIAN(0x80000000, 64), 0, 0x8000000000000000, -2,
    ENDIAN(0xffffff80, 0xffffff81), 0, -2, 0,
    ENDIAN(4, 9), 0, 9, -7,
    ENDIAN(1, 2), 0, 2, 4,
    ENDIAN(0x60733dd9, 0xe54d430c), 0, 0x60733dc7e54d433c, 0x7fffffffffffffff,
    ENDIAN(0xc7798d4d, 0xf127ccb8), 0, 0xc7798d20f127ccdb, 5,
    0, 0, 0, 1,
    ENDIAN(4, 8), 0, 8, -6,
    ENDIAN(0x11223300, 0x55667780), 0, 0x1122334455667788, -2,
};
#endif

#if defined ALL
// From the sketch part_of_value_replaced.
NOINLINE uint64_t instructions_96411931(uint64_t x, uint64_t y) {
  union Bytes16 u = {{0}};
  u.u64[0] = x;
  u.u64[1] = 0x1122334455667788ll;
  uint64_t before = u.u32[0];
  u.u16[1] = 5;
  return before ^ (u.u64[0] >> 1);
}
static const uint64_t instructions_96411931_inputs[] = {
    ENDIAN(0x89119a25564cc4c, 0x8910002bb910880), 0, 0x1122334455667788, -2,
    ENDIAN(0x5939f4262a492159, 0x5939800267560885), 0, 0xb273e84daa4bc191, -6,
    ENDIAN(0x63f6a1dc217384d9, 0x63f680021755c00e), 0, 0xc7ed43b9a171076e, 0xc7ed43b9a171076e,
    ENDIAN(0x28001, 0x280000000), 0, 1, 1,
    ENDIAN(0x28000, 0x280000000), 0, 0, 0x4000000000,
    ENDIAN(0x28007, 0x280000002), 0, 5, 2,
    ENDIAN(0x7fffffff7ffd0000, 0x7fff800200000000), 0, -1, 0x8000000000000000,
    ENDIAN(0x28006, 0x280000002), 0, 4, 0x7fffffffffffffff,
    ENDIAN(0x656fd1e7049f41d0, 0x656f80024891637e), 0, 0xcadfa3ce049d8160, 0xf2babfe0b01cde9f,
    ENDIAN(0x280f0, 0x280000050), 0, 160, -3,
    ENDIAN(0x7fffffff7ffd0001, 0x7fff800200000000), 0, -2, 0x4000000000,
    ENDIAN(0x7fffffff7ffd0001, 0x7fff800200000000), 0, -2, -2,
};
#endif

#if defined ALL
// From the sketch product_minus_factor.
NOINLINE uint32_t instructions_20757214(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x + -1;
  uint32_t t = y * a;
  uint32_t b = t;
  return b - y;
}
static const uint64_t instructions_20757214_inputs[] = {
    0xa05394f2, 0, 0xafd63589, 0xfffffffe, 1,
    0x3ffd8006, 0, 32767, 32766, 0xd38152ea,
    0, 0, 0xffff8000, 0, 0xffffffff,
    0x325183ba, 0, 65532, 0x22d3f61, 0xfffffffe,
    0x3dfcabf7, 0, 1, 0xc2035409, 0,
    0xfffffff4, 0, 0, 6, 6,
    0xfffffffd, 0, 0xffffffff, 1, 1,
    65536, 0, 0x80000000, 0xffff8000, 32767,
    0xffffffce, 0, 0xfffffff8, 5, 0,
    0xffffffff, 0, 3, 0xffffffff, 0xffffffff,
    0xed009ea0, 0, 0x50b84d1a, 0x3ad5421c, 0,
    0x7ffe8003, 0, 0x7fffffff, 32767, 0x2cc663cf,
};
#endif

#if defined ALL
// From the sketch product_minus_factor.
NOINLINE uint32_t instructions_25805777(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x + 1;
  uint32_t b = y * a;
  return b - y;
}
static const uint64_t instructions_25805777_inputs[] = {
    0x80000000, 0, 0x80000000, 0xffffffff, 0,
    0, 0, 0, 0x1000000, 0xffffff,
    6, 0, 2, 3, 0,
    0xfffffffe, 0, 0xfffffffe, 1, 0x7fffffff,
    0xfffffffd, 0, 1, 0xfffffffd, 0x620e4093,
    0, 0, 0xffffffff, 0, 1,
    0x80000000, 0, 0x7fffffff, 0x80000000, 0,
    6, 0, 0xfffffffd, 0xfffffffe, 0,
    3, 0, 1, 3, 1,
    0xfe000001, 0, 0xffffff, 0xffffff, 0xffffffff,
    0xfffffffe, 0, 2, 0xffffffff, 0,
    0, 0, 0, 0x80000000, 0x776a3b7a,
};
#endif

#if defined ALL
// From the sketch product_minus_factor.
NOINLINE uint32_t instructions_61809149(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x + 2;
  uint32_t t = y * a;
  uint32_t b = t;
  return b - y;
}
static const uint64_t instructions_61809149_inputs[] = {
    0, 0, 0x7fffffff, 0, 0x80000000,
    65534, 0, 1, 32767, 0xffffffff,
    1, 0, 0, 1, 0,
    3, 0, 0xfffffffe, 0xfffffffd, 0x80000000,
    0xffff0000, 0, 0xfffffffd, 32768, 3,
    0x80000000, 0, 0x80000000, 0x80000000, 1,
    0, 0, 0xffffffff, 2, 5,
    0xffffffc8, 0, 7, 0xfffffff9, 0xfffffffd,
    0xffffffff, 0, 0xfffffffe, 1, 3,
    18, 0, 2, 6, 5,
    0x90f64000, 0, 0xa284cd7f, 0xa284cd80, 3,
    0xffff8001, 0, 0xfffffffe, 32767, 0x50b84d1a,
};
#endif

#if defined ALL
// From the sketch product_minus_factor.
NOINLINE uint32_t instructions_7023571(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x + 1;
  uint32_t t = y * a;
  uint32_t b = t;
  return b - x;
}
static const uint64_t instructions_7023571_inputs[] = {
    1, 0, 0x7fffffff, 1, 0x80000000,
    98299, 0, 2, 32767, 0xffffffff,
    0, 0, 0, 0, 1,
    0xfffffffb, 0, 1, 0xfffffffe, 2,
    0x80000002, 0, 0x80000000, 2, 1,
    0xffffffff, 0, 0, 0xffffffff, 1,
    1, 0, 0, 1, 0xfffffffd,
    5, 0, 0xfffffffe, 0xfffffffd, 0x80000000,
    1, 0, 0xffffffff, 0x4971484c, 3,
    0xee717281, 0, 0xa284cd7f, 0xa284cd80, 1,
    0x1c4ddcf1, 0, 0x9d60dbf0, 0x9d615bf1, 0x7fffffff,
    2, 0, 0x80000000, 0x80000002, 1,
};
#endif

#if defined ALL
// From the sketch product_minus_factor.
NOINLINE uint32_t instructions_77204423(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x + 1;
  uint32_t t = y * a;
  uint32_t b = t;
  return b - y;
}
static const uint64_t instructions_77204423_inputs[] = {
    0x7fffffff, 0, 0x7fffffff, 1, 0x80000000,
    0xb68eb7b4, 0, 0xffffffff, 0x4971484c, 3,
    0, 0, 0, 32767, 0x50b84d1a,
    1, 0, 1, 1, 0x75ace96c,
    0xfffffffc, 0, 2, 0xfffffffe, 0x5d9c96da,
    0x1c4d5cf0, 0, 0x9d60dbf0, 0x9d615bf1, 0x7fffffff,
    0, 0, 0xc2035409, 0, 0x5ea94dea,
    0, 0, 0, 1, 0xfffffffd,
    0, 0, 0, 0xffffffff, 1,
    6, 0, 0xfffffffe, 0xfffffffd, 0x80000000,
    0xbffe0001, 0, 98303, 32767, 0xffffffff,
    0, 0, 0x80000000, 0x80000002, 1,
};
#endif

#if defined ALL
// From the sketch product_minus_factor.
NOINLINE uint32_t instructions_93822152(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x + 1;
  uint32_t t = y * a;
  uint32_t b = t;
  return b - z;
}
static const uint64_t instructions_93822152_inputs[] = {
    0, 0, 0x7fffffff, 1, 0x80000000,
    0xfffffffd, 0, 0xffffffff, 0x4971484c, 3,
    13, 0, 1, 7, 1,
    1, 0, 0, 0xfffffffe, 0xfffffffd,
    0xffffffff, 0, 0xfffffffe, 0xfffffffd, 4,
    0x39aeb8e2, 0, 0x9d60dbf0, 0x9d615bf1, 0x7fffffff,
    0x980cf42c, 0, 2, 0, 0x67f30bd4,
    7, 0, 0, 1, 0xfffffffa,
    0x90f63fff, 0, 0xa284cd7f, 0xa284cd80, 1,
    0xfffffffe, 0, 0, 0xffffffff, 1,
    0x20000, 0, 32767, 4, 0,
    0, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch product_of_least_values.
NOINLINE int32_t instructions_10312974(int32_t x, int32_t y) {
  int32_t a = x >> 28;
  int32_t b = y >> 28;
  int32_t t = a * b;
  int32_t c = t;
  int8_t d = c;
  return d;
}
static const uint64_t instructions_10312974_inputs[] = {
    49, 0, 0x7fffffff, 0x7fffffff,
    8, 0, 0xffffffff80000000, -1,
    -4, 0, -1, 0x40000000,
    -32, 0, 0x40000000, 0xffffffff80000000,
    1, 0, -1, -1,
    -7, 0, -1, 0x7fffffff,
    28, 0, 0x40000000, 0x7fffffff,
    8, 0, -1, 0xffffffff80000000,
    28, 0, 0x7fffffff, 0x40000000,
    -32, 0, 0xffffffff80000000, 0x40000000,
    -56, 0, 0x7fffffff, 0xffffffff80000000,
    16, 0, 0x40000000, 0x40000000,
};
#endif

#if defined ALL
// From the sketch product_of_least_values.
NOINLINE int32_t instructions_49823540(int32_t x, int32_t y) {
  int32_t t = x >> 24;
  int32_t a = t;
  int32_t t2 = y >> 23;
  int32_t b = t2;
  int32_t c = a * b;
  int16_t d = c;
  return d;
}
static const uint64_t instructions_49823540_inputs[] = {
    -128, 0, -1, 0x40000000,
    -127, 0, 0x7fffffff, -1,
    16320, 0, 0x40000000, 0x7fffffff,
    -32768, 0, 0xffffffff80000000, 0xffffffff80000000,
    1, 0, -1, -1,
    32385, 0, 0x7fffffff, 0x7fffffff,
    128, 0, 0xffffffff80000000, -1,
    16256, 0, 0x7fffffff, 0x40000000,
    -16384, 0, 0x40000000, 0xffffffff80000000,
    -32640, 0, 0xffffffff80000000, 0x7fffffff,
    -64, 0, 0x40000000, -1,
    -16384, 0, 0xffffffff80000000, 0x40000000,
};
#endif

#if defined ALL
// From the sketch product_plus_factor.
NOINLINE uint64_t instructions_5568320(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x - 1;
  uint64_t b = y * a;
  uint64_t c = z;
  return b + c;
}
static const uint64_t instructions_5568320_inputs[] = {
    0x5905d51159d44c1b, 0, 0x5905d51159d44c1e, 1, -2,
    -3, 0, 1, 0x3a1ad1def0a780f9, -3,
    -8, 0, 0, 8, 0,
    4, 0, 3, 1, 2,
    0x8000000000000000, 0, 2, 1, 0x7fffffffffffffff,
    1, 0, 0xd0c5fb6cf83878e6, 0, 1,
    13, 0, -1, -2, 9,
    0xc6498e09e50a56ef, 0, 0x645ed29a0f43e77, 0x4c22962298f8bae8, -1,
    -1, 0, -2, 3, 8,
    14, 0, -3, -3, 2,
    0, 0, 0, 2, 2,
    -12, 0, 7, 0x7fffffffffffffff, -6,
};
#endif

// From the sketch product_plus_factor.
NOINLINE uint64_t instructions_67693443(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x - 1;
  uint64_t b = y * a;
  uint64_t c = y;
  return b + c;
}
static const uint64_t instructions_67693443_inputs[] = {
    0x5905d51159d44c1e, 0, 0x5905d51159d44c1e, 1, -2,
    0x3a1ad1def0a780f9, 0, 1, 0x3a1ad1def0a780f9, -2,
    0, 0, 0, 8, 0,
    2, 0, -1, -2, 9,
    2, 0, 2, 1, 2,
    0x7ffffffffffffff9, 0, 7, 0x7fffffffffffffff, 2,
    -6, 0, -2, 3, 1,
    -5, 0, 0x7fffffffffffffff, 0x8000000000000005, 0x2f34fa4766a3c02f,
    1, 0, 1, 1, 2,
    0, 0, 2, 0, 0x7fffffffffffffff,
    -5, 0, 5, -1, 2,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 1, 0x2f34fa4766a3c02f,
};

#if defined ALL
// From the sketch product_plus_factor.
NOINLINE uint64_t instructions_80442681(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x - 2;
  uint64_t b = y * a;
  uint64_t c = y;
  return b + c;
}
static const uint64_t instructions_80442681_inputs[] = {
    0xa6fa2aeea62bb3e3, 0, 0x5905d51159d44c1e, -1, -2,
    0, 0, 1, 0, 1,
    36, 0, 7, 6, -1,
    0x6e3210968acf8ec8, 0, 0xc5e52e210f587f09, 0x3a1ad1def0a780f9, -2,
    2, 0, 3, 1, 0,
    2, 0, 0, -2, 9,
    1, 0, 2, 1, 0,
    0x4bbcf2d2341f115a, 0, 0x4c22962298f8bae7, 0x5268834c39ecf95f, 4,
    3, 0, 4, 1, 0,
    -6, 0, 7, 0x7fffffffffffffff, 4,
    12, 0, -3, -3, 0,
    0x13dde920d91a5c79, 0, 0xd0c5fb6cf83878e6, 5, 2,
};
#endif

#if defined ALL
// From the sketch product_plus_factor.
NOINLINE uint64_t instructions_81473434(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x - -1;
  uint64_t b = y * a;
  uint64_t c = y;
  return b + c;
}
static const uint64_t instructions_81473434_inputs[] = {
    0x33dd69dd67074517, 0, 0x4c22962298f8bae7, 0x7fffffffffffffff, -3,
    1, 0, -1, 1, 0x8000000000000000,
    24, 0, 4, 4, 0x4c22962298f8bae9,
    0xf0f39cbb0cd2ad9e, 0, 0xb3dd69dd67074518, 0x98452c4531f175cb, -1,
    0, 0, 0, 0, -2,
    0x18452c4531f175ce, 0, 0x8000000000000000, 0x4c22962298f8bae7, 0xdf63693f98ba6c6c,
    0xce52680560626b22, 0, 0x7fffffffffffffff, 0xce52680560626b22, -1,
    -3, 0, 1, -1, 0x7fffffffffffffff,
    2, 0, 0, 1, 0,
    0x5268834c39ecf95d, 0, 0xb3dd69dd67074519, 0x4c22962298f8bae7, 0xdf63693f98ba6c6c,
    0x67bad3bace0e8a2e, 0, 0x4c22962298f8bae7, -2, -1,
    0x9ca4d00ac0c4d644, 0, 0x8000000000000000, 0xce52680560626b22, -1,
};
#endif

#if defined ALL
// From the sketch product_plus_factor.
NOINLINE uint64_t instructions_83429174(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t a = x - 1;
  uint64_t b = y * a;
  uint64_t c = x;
  return b + c;
}
static const uint64_t instructions_83429174_inputs[] = {
    0xb20baa22b3a8983b, 0, 0x5905d51159d44c1e, 1, -2,
    -8, 0, 0, 8, 0,
    1, 0, 1, 0x3a1ad1def0a780f9, -2,
    3, 0, -1, -2, 9,
    1, 0, 7, 0x7fffffffffffffff, 2,
    2, 0, 2, 0, 0x7fffffffffffffff,
    -11, 0, -2, 3, 1,
    9, 0, -3, -3, 2,
    3, 0, 2, 1, 2,
    -3, 0, 0x7fffffffffffffff, 1, 0x2f34fa4766a3c02f,
    4, 0, 2, 2, 0x7fffffffffffffff,
    7, 0, 3, 2, 1,
};
#endif

#if defined ALL
// From the sketch product_plus_factor.
NOINLINE uint32_t instructions_85580693(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = x - 1;
  uint32_t b = a * y;
  uint32_t c = y;
  return b + c;
}
static const uint64_t instructions_85580693_inputs[] = {
    0xdeee10c4, 0, 2, 0x6f770862, 0xffffffff,
    0x80000000, 0, 7, 0x80000000, 0x7fffffff,
    0xcc71b309, 0, 0xffffffff, 0x338e4cf7, 0xffffffff,
    2, 0, 0xfffffffe, 0xffffffff, 0xfffffffe,
    1, 0, 1, 1, 0,
    0, 0, 0x80000000, 0x80000000, 6,
    0, 0, 0, 0xfffffff8, 0x7fffffff,
    0x7ffffffd, 0, 3, 0x7fffffff, 0x80000001,
    0xfffffffc, 0, 4, 0xffffffff, 0,
    0x7fffffff, 0, 0x7fffffff, 1, 0xffffffff,
    0, 0, 2, 0, 0xffffffff,
    3, 0, 3, 1, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch products_of_opposite_flags.
NOINLINE uint32_t instructions_53103763(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t p = x > y;
  uint32_t q = x <= z;
  uint32_t a = p * z;
  uint32_t b = q * 9;
  return a | b;
}
static const uint64_t instructions_53103763_inputs[] = {
    2, 0, 0xffffffff, 0x80000000, 2,
    9, 0, 0x238b25fe, 0xfffffffe, 0xffffffff,
    1, 0, 0x7fffffff, 10, 1,
    0xffffffff, 0, 0xfffffffe, 0, 0xfffffffe,
    0x9166f3a3, 0, 0xfffffff7, 1, 0x9166f3a3,
    0x31598331, 0, 0x7fffffff, 0x31598331, 0x31598331,
    0, 0, 0x80000000, 0xfffffff7, 0,
    9, 0, 1, 0xffffffff, 8,
    9, 0, 0, 0x34a75faf, 1,
    9, 0, 0xfffffffe, 0xfffffffe, 0xffffffff,
    9, 0, 0, 0, 2,
    0, 0, 9, 8192, 0,
};
#endif

#if defined ALL
// From the sketch products_of_opposite_flags.
NOINLINE uint32_t instructions_94186537(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t p = x < y;
  uint32_t q = x >= y;
  uint32_t t = p * 5;
  uint32_t a = t;
  uint32_t b = q * 9;
  return a * b;
}
static const uint64_t instructions_94186537_inputs[] = {
    0, 0, 0xfffffffd, 0x80000000, 6,
    0, 0, 4, 0x40001, 0xffffffff,
    0, 0, 0, 0, 0x34a56978,
    0, 0, 0xffffffff, 0xfffffffe, 4,
    0, 0, 0xfffffffe, 0xffffffff, 160,
    0, 0, 0, 2, 0xffffffff,
    0, 0, 1, 1, 9,
    0, 0, 5, 0xfffc0001, 0xfffffffe,
    0, 0, 0x7fffffff, 0, 31,
    0, 0, 0xffffffff, 0x7fffffff, 0xffffffff,
    0, 0, 0x80000000, 0x40000, 0x7fffffff,
    0, 0, 32, 32, 9,
};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint8_t instructions_11670639(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t q = x / y;
  uint8_t r = x % y;
  if (r != 0)
    o4_u8[2] = 1;
  return q | r;
}
static const uint64_t instructions_11670639_inputs[] = {
    0x571d4860480870d, 228, 2, 254, 0,
    0x1ff27b7efb2fb02a, 42, 255, 5, 255,
    0x3b2fb1d704573302, 144, 107, 100, 4,
    0xeab1569b9465e548, 182, 255, 2, 7,
    0xbfd25ffaae265113, 231, 254, 1, 8,
    0xe36e78e612851059, 217, 0, 128, 2,
    0x166f5be03c80f0eb, 131, 133, 247, 1,
    0x53313f5813509038, 183, 128, 2, 0,
    0xbfd25ffaae265113, 231, 254, 255, 8,
    0xd951cc1fcdd92771, 137, 251, 1, 20,
    0x843ff3c322eb9f9c, 204, 5, 5, 9,
    0x61eea7966aac2ace, 183, 127, 2, 0,
};
static const uint64_t instructions_11670639_palette[] = {255, 1015, 127, 2, -1, 0, 0, 71};
static const struct Array instructions_11670639_arrays[] = {{o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint8_t instructions_25640405(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t q = x / y;
  uint8_t r = z % y;
  if (q >= 0)
    o4_u8[2] = 1;
  return q | 7;
}
static const uint64_t instructions_25640405_inputs[] = {
    0x25038060df95b04c, 57, 255, 55, 6,
    0xeab1569b9465d6c0, 107, 1, 138, 0,
    0x4c6ec4c844035930, 47, 9, 6, 1,
    0xeea07584397333fe, 173, 136, 149, 254,
    0xeab1569b9465e640, 107, 128, 1, 9,
    0xe75c143f4702a553, 156, 8, 127, 255,
    0x400f9cdee7b1eaf8, 232, 255, 3, 8,
    0xf719156120474b25, 181, 0, 255, 120,
    0xeedc240c1b4bd6a, 168, 127, 128, 1,
    0x43a6282d3a633223, 58, 1, 137, 128,
    0x571d48604809630, 228, 255, 2, 0,
    0x400f9cdee7b1ff50, 232, 255, 1, 8,
};
static const uint64_t instructions_25640405_palette[] = {0, 127, 3, 7, 137, 127, 6, 7};
static const struct Array instructions_25640405_arrays[] = {{o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE int16_t instructions_53746422(int16_t x, int16_t y, int16_t z) {
  int16_t q = x / y;
  int32_t t = x % z;
  int16_t r = t;
  if (q == 0)
    o4_i16[2] = 1;
  return r | r;
}
static const uint64_t instructions_53746422_inputs[] = {
    0xc705052c154df9b3, 71, 0, 2, 1,
    0x826e2db04b85cfbf, 17, -1, 1, -3,
    0x1139e9c16b1faa3, 32, 32767, -1, -1414,
    0xd951cc1fcdd9092b, 137, 7, 5, 6,
    0x66ef006b9910db95, 213, 32568, 8, 7,
    0x1bd895214cf0acde, 44, -2, 1, 32767,
    0x77d18c3d21828baf, 138, -1415, 1415, -32768,
    0x443ef46c92fb3e7, 27, 14673, 2, -32768,
    0xb4e563b76bcbd299, 221, 1, 1416, -1,
    0x4e381030613e8ac5, 92, -1415, -1417, 1,
    0x5d69592e1b95bcc7, 147, 0, 32767, -32768,
    0xbaf9050decab4b51, 174, 2, -2, 6,
};
static const uint64_t instructions_53746422_palette[] = {8, 3, 0, 0, 32767, 9412, 7, 57874};
static const struct Array instructions_53746422_arrays[] = {{o4_i16, 4, I16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch rotation_from_shifts.
NOINLINE uint32_t instructions_19021939(uint32_t x, uint32_t y) {
  uint32_t t = x << 7;
  uint32_t a = t;
  int32_t t2 = (int32_t)x;
  int32_t t3 = t2 >> 25;
  uint32_t b = t3;
  return a ^ b;
}
static const uint64_t instructions_19021939_inputs[] = {
    1024, 0, 8, 7,
    255, 0, 0xfffffffe, 0xffffff50,
    0x290305bc, 0, 0x7852060b, 25,
    0x63f7f, 0, 0xfffff381, 5,
    127, 0, 0xffffffff, 25,
    0x8d652522, 0, 0x451aca4a, 0x4ef5dfa6,
    0x64000, 0, 3200, 0xffffffff,
    22528, 0, 176, 0xffffff4a,
    896, 0, 7, 7,
    896, 0, 7, 1,
    0x64000, 0, 3200, 3,
    22400, 0, 175, 6,
};
#endif

#if defined ALL
// From the sketch rotation_from_shifts.
NOINLINE uint16_t instructions_2332205(uint16_t x, uint16_t y) {
  uint16_t a = x << 1;
  uint16_t b = (uint16_t)y >> 15;
  return a + b;
}
static const uint64_t instructions_2332205_inputs[] = {
    65534, 0, 32767, 16,
    1, 0, 0, 65535,
    3, 0, 1, 65534,
    0, 0, 32768, 0,
    382, 0, 191, 15,
    65535, 0, 65535, 37921,
    5, 0, 2, 32768,
    65532, 0, 65534, 1,
    53763, 0, 59649, 59648,
    4, 0, 2, 17948,
    1, 0, 32768, 32769,
    2, 0, 1, 7157,
};
#endif

#if defined ALL
// From the sketch rotation_from_shifts.
NOINLINE uint32_t instructions_60249030(uint32_t x, uint32_t y) {
  uint32_t t = x << 7;
  uint32_t a = t;
  uint32_t t2 = (uint32_t)x;
  uint32_t t3 = t2 >> 24;
  uint32_t b = t3;
  return a | b;
}
static const uint64_t instructions_60249030_inputs[] = {
    0xffffacff, 0, 0xffffff58, 6,
    16512, 0, 129, 25,
    128, 0, 0x80000000, 4,
    0xffffffff, 0, 0xffffffff, 0xfffffff8,
    0, 0, 0, 5,
    0xffffc0ff, 0, 0xffffff81, 0xb40b7f0f,
    1024, 0, 8, 0xa9b2e61b,
    0xffffffff, 0, 0x7fffffff, 169,
    128, 0, 1, 8,
    0xffffffff, 0, 0xfffffffe, 7,
    0xfffffcff, 0, 0xfffffff9, 8,
    256, 0, 2, 0x344eb59,
};
#endif

#if defined ALL
// From the sketch rotation_from_shifts.
NOINLINE uint16_t instructions_61153481(uint16_t x, uint16_t y) {
  uint16_t a = x << 1;
  uint16_t b = (uint16_t)x >> 15;
  return a + b;
}
static const uint64_t instructions_61153481_inputs[] = {
    65534, 0, 32767, 16,
    1, 0, 32768, 32769,
    0, 0, 0, 65535,
    3, 0, 32769, 65533,
    4, 0, 2, 17948,
    382, 0, 191, 15,
    2, 0, 1, 65534,
    65535, 0, 65535, 37921,
    5, 0, 32770, 32769,
    2, 0, 1, 7157,
    65535, 0, 65535, 639,
    65535, 0, 65535, 65534,
};
#endif

#if defined ALL
// From the sketch rotation_from_shifts.
NOINLINE uint8_t instructions_90490207(uint8_t x, uint8_t y) {
  uint8_t a = x << 3;
  uint8_t t = (uint8_t)x;
  int32_t t2 = t >> 5;
  uint8_t b = t2;
  int32_t t3 = a + b;
  return t3;
}
static const uint64_t instructions_90490207_inputs[] = {
    0, 0, 0, 0,
    251, 0, 127, 68,
    46, 0, 197, 242,
    17, 0, 34, 159,
    5, 0, 160, 7,
    40, 0, 5, 255,
    8, 0, 1, 15,
    4, 0, 128, 1,
    255, 0, 255, 0,
    120, 0, 15, 15,
    247, 0, 254, 253,
    0, 0, 0, 255,
};
#endif

#if defined ALL
// From the sketch rotation_from_shifts.
NOINLINE uint32_t instructions_9779991(uint32_t x, uint32_t y) {
  uint32_t t = x << 7;
  uint32_t a = t;
  uint32_t t2 = (uint32_t)x;
  uint32_t t3 = t2 >> 26;
  uint32_t b = t3;
  return a ^ b;
}
static const uint64_t instructions_9779991_inputs[] = {
    1024, 0, 8, 7,
    0xffffff3f, 0, 0xfffffffe, 0xffffff49,
    0x2903059e, 0, 0x7852060b, 26,
    0xfff980bf, 0, 0xfffff301, 5,
    0xffffffbf, 0, 0xffffffff, 26,
    0x68000, 0, 3328, 0xffffffff,
    23424, 0, 183, 0xffffff43,
    896, 0, 7, 7,
    896, 0, 7, 1,
    0x68000, 0, 3328, 3,
    23296, 0, 182, 6,
    0xfffffcbf, 0, 0xfffffff9, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch rotation_then_use.
NOINLINE uint64_t instructions_67292934(uint64_t x) {
  uint64_t r = (x << 63) | (1 >> x);
  uint64_t t = r & 3;
  return t;
}
static const uint64_t instructions_67292934_inputs[] = {
    0, 0, 7,
    1, 0, 0,
    0, 0, 8,
    0, 0, 1,
    0, 0, 9,
    0, 0, 6,
    0, 0, 4,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch rotation_then_use.
NOINLINE uint32_t instructions_7333035(uint32_t x) {
  uint32_t t = (x << 13) | (x >> 19);
  uint32_t r = t;
  return (int32_t)r > 0;
}
static const uint64_t instructions_7333035_inputs[] = {
    1, 0, 12,
    0, 0, 0x79846083,
    0, 0, 0,
    0, 0, 0xffffffff,
    0, 0, 0xfffffffe,
    1, 0, 0xfdba4e2b,
    1, 0, 1,
    0, 0, 0x7fffffff,
    1, 0, 0x80000000,
    0, 0, 0xda06d,
    1, 0, 7,
    1, 0, 8191,
};
#endif

#if defined ALL
// From the sketch same_value_in_both_arms.
NOINLINE int32_t instructions_13233559(int64_t x, int64_t y) {
  int32_t t = x <= y;
  if (t) {
    b2_i64[0] = a4_i64[1];
  } else {
    b2_i64[1] = a4_i64[1];
  }
  return 0;
}
static const uint64_t instructions_13233559_inputs[] = {
    0x5afc1925c1fca1a8, 87, 2, 0xd87775eedf8773c,
    0xce00b573dc274127, 70, -1, 0xff2bbb558a15806a,
    0, 176, 0, 1,
    0x7606015b34761472, 151, 0x9665af84d6ba53e8, -1,
    0, 128, 7, 0xf1e03384303002e7,
    0x726d924bec13762e, 209, 0x7fffffffffffffff, 0,
    0x69767345f9c01396, 143, 0x8000000000000000, 0x8000000000000000,
    0x91b365d5f291a3e2, 74, 0xffffffff7fffffff, 3,
    0x3b02811012644231, 204, 1, 0x7ffffffffffffffe,
    0x30f6f450315a2199, 21, 2, 1,
    0xc4dd10b69111de29, 183, 0x888e0b33e314d7e3, 0x888e0b33e314d7e4,
    0xb3ac4bb17b401b70, 120, 0x8000000000000002, 0x8000000000000001,
};
static const uint64_t instructions_13233559_palette[] = {-2, 2, 9, 1, 1, 0, 5, 1};
static const struct Array instructions_13233559_arrays[] = {{a4_i64, 4, I64, 'a'}, {b2_i64, 2, I64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch same_value_in_both_arms.
NOINLINE int32_t instructions_15854132(uint64_t x, uint64_t y) {
  if (x < y) {
    b2_u64[0] = x;
  } else {
    b2_u64[0] = a4_u64[2];
  }
  return 0;
}
static const uint64_t instructions_15854132_inputs[] = {
    0x30d527c9e52347c4, 32, 0, 0,
    0xdbd1a5d5e1b630ba, 235, 2, 3,
    0xdbdf87b6526df59b, 114, 0x8000000000000000, 0x7fffffffffffffff,
    0x16382acd33e69680, 229, 1, 1,
    0xd15f81ec57adcd08, 36, 0x80000007, 2,
    0xfb4abb497350b06d, 105, 0x7fffffffffffffff, -2,
    0xaa96ac6da4d6a33b, 76, 0, 0x8000000000000000,
    0x82bfaddd7e104b2f, 103, 0xffffffff80000002, 3,
    0x8759ec55201b5a3d, 106, -1, 0xffffffff80000001,
    0x2d84e545b7e79b70, 64, 0xffffffff7fffffff, -1,
    0x7c682d561a84d02, 124, 1, 1,
    0x53c37d3aeefc91ac, 88, 16, 0,
};
static const uint64_t instructions_15854132_palette[] = {16, 0x4f9357d8395538a2, 15, -1, 0x7fffffffffffffff, -3, 0x7fffffffffffffff, 0};
static const struct Array instructions_15854132_arrays[] = {{a4_u64, 4, U64, 'a'}, {b2_u64, 2, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch same_value_in_both_arms.
NOINLINE int32_t instructions_52719789(uint64_t x, uint64_t y) {
  if (x < y) {
    b2_u64[0] = x;
  } else {
    b2_u64[0] = x;
  }
  return 0;
}
static const uint64_t instructions_52719789_inputs[] = {
    0x707c1ca25a73aa5d, 218, -6, -2,
    0xa37270757881e370, 52, -5, 3,
    0xc858133f49c829d5, 237, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    0x8fe3cc74030ffbc5, 180, -1, -1,
    0xd8648fa7dbdac68e, 183, 0, 1,
    0x3632deebe66aebc0, 29, 1, 0xffffffff80000001,
    0xdcad95dc9536e524, 57, 7, 0x8000000000000000,
    0x450cd8ec52f132d6, 68, 6, 0,
    0xd330f9a770e8d129, 130, 0x8000000000000000, 0x924e350dcffe1855,
    0x5c25cb6b5bdac68e, 183, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0xfabefea20d3d99ce, 32, 0x99044182e0275cc2, 0x38c6e40ebfd69407,
    0xf1f9a3e7dbdac68e, 80, -1, 6,
};
static const uint64_t instructions_52719789_palette[] = {-1, 7, 6, 0x7fffffffffffffff, 0x8000000000000000, -3, -2, 6};
static const struct Array instructions_52719789_arrays[] = {{b2_u64, 2, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch several_conditional_moves.
NOINLINE int64_t instructions_89373909(int64_t x, int64_t y, int64_t z, int64_t w) {
  if (x == y) {
    x = x;
    y = x;
    z = y;
  }
  return x ^ (y >> 1) ^ ((z >> 2) ^ (w >> 3));
}
static const uint64_t instructions_89373909_inputs[] = {
    0x7363bef84e8d0a51, 0, 0x428225206567631b, 0x428225206567631a, 0x428225206567631c, 3,
    -2, 0, -1, -2, -1, 8,
    0x5000000000000000, 0, 0x7ffffffffffffffe, 0x8000000000000003, 0x8000000000000000, 0x7fffffffffffffff,
    -2, 0, 0, 3, 3, -1,
    0xc3a7ec30cba044d8, 0, 0xee6abb5bbc24df3f, 0x8000000000000000, 0x7fffffffffffffff, 0x919544a443db20c5,
    -5, 0, 5, -1, 5, 0,
    0xbf18f7274a695182, 0, 0x8000000000000000, 0x7fffffff80000000, 3, 0x73846c4534a8c17,
    0xc129e4cef5485407, 0, 1, 0x7ffffffffffffffe, 0xfb586cc42adeafe5, 6,
    0x7fffffffffffffff, 0, 0x7ffffffffffffffe, 2, 2, 3,
    -3, 0, 3, 0, -2, 9,
    0x300000007ffffffd, 0, 0xffffffff80000002, 0x7ffffffffffffffe, 1, 0x8000000000000000,
    0x3ffffffffffffffd, 0, -3, 0x7fffffffffffffff, 3, -2,
};
#endif

#if defined ALL
// From the sketch shift_count_masked.
NOINLINE int32_t instructions_32902913(int32_t x, uint32_t n) {
  uint32_t m = 64 - n;
  uint32_t k = m & 31;
  return (uint32_t)x << k;
}
static const uint64_t instructions_32902913_inputs[] = {
    0, 0, 64, 1,
    0x71a2d137, 0, 0x71a2d137, 0,
    2, 0, 0xffffffff80000001, 63,
    0xffffffff80000000, 0, 0xffffffff80000000, 128,
    0, 0, 0, 65,
    65536, 0, 1, 16,
    0xfffffffff6350000, 0, 0xffffffffb611ec6a, 17,
    0x7fffffff, 0, 0x7fffffff, 0,
    -1, 0, -1, 32,
    8318, 0, 4159, 127,
    0xffffffff80000041, 0, 0xffffffff80000041, 128,
    0x81f0000, 0, 4158, 17,
};
#endif

#if defined ALL
// From the sketch shift_count_masked.
NOINLINE uint32_t instructions_74895547(uint32_t x, uint32_t n) {
  uint32_t t = -n;
  uint32_t m = t;
  uint32_t k = m & 15;
  uint32_t t2 = x >> k;
  return t2;
}
static const uint64_t instructions_74895547_inputs[] = {
    0x1ffff, 0, 0xfffffffe, 65,
    0xfffffffd, 0, 0xfffffffd, 128,
    2, 0, 2, 0,
    0, 0, 8, 1,
    0x7fffffff, 0, 0xffffffff, 63,
    1, 0, 1, 64,
    0xfffffffe, 0, 0xfffffffe, 16,
    0, 0, 0, 32,
    0x42e3737, 0, 0x42e3737, 0,
    0x3fffffff, 0, 0x7fffffff, 31,
    65536, 0, 0x80000000, 1,
    0x1ffff, 0, 0xffffffff, 17,
};
#endif

#if defined ALL
// From the sketch shift_pair_compared.
NOINLINE int32_t instructions_49296246(uint32_t x) {
  uint32_t t = x << 24;
  uint32_t a = t;
  uint32_t t2 = a + 0x3000000;
  int32_t b = t2;
  int32_t c = b >> 24;
  uint32_t t3 = (uint32_t)c;
  int32_t t4 = t3 < 5;
  return t4;
}
static const uint64_t instructions_49296246_inputs[] = {
    0, 0, 6,
    1, 0, 0xfffffffd,
    0, 0, 0xfffffffa,
    0, 0, 3,
    1, 0, 0,
    1, 0, 0xfffffffe,
    0, 0, 0x999999,
    1, 0, 1,
    1, 0, 0x80000000,
    1, 0, 0xffffffff,
    0, 0, 2,
    1, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch shift_pair_compared.
NOINLINE int32_t instructions_62186837(uint64_t x) {
  uint64_t t = x << 48;
  uint64_t a = t;
  int64_t b = a;
  int64_t c = b >> 48;
  return (int64_t)c < -7;
}
static const uint64_t instructions_62186837_inputs[] = {
    0, 0, -6,
    0, 0, 0x1000000000001,
    0, 0, 0,
    1, 0, 0xad9b18a98e0bbdbb,
    0, 0, -1,
    0, 0, 2304,
    0, 0, 9,
    0, 0, 0x7fffffffffffffff,
    1, 0, -8,
    0, 0, -7,
    0, 0, 0x8000000000000000,
    0, 0, -2,
};
#endif

#if defined ALL
// From the sketch shift_pair_compared.
NOINLINE int32_t instructions_63266508(uint32_t x) {
  uint32_t a = x << 24;
  int32_t b = a + 0x3000000;
  int32_t t = b >> 24;
  int32_t c = t;
  int32_t t2 = (int32_t)c;
  int32_t t3 = t2 <= 5;
  return t3;
}
static const uint64_t instructions_63266508_inputs[] = {
    1, 0, 0x7fffffff,
    0, 0, 6,
    1, 0, 0x6a6b8687,
    1, 0, 0xfffffffd,
    1, 0, 0xfffffffe,
    1, 0, 0,
    1, 0, 1,
    0, 0, 0xf000003,
    1, 0, 0xffffffff,
    1, 0, 0x80000000,
    1, 0, 0x1bca1902,
    1, 0, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch shift_pair_extended.
NOINLINE int64_t instructions_67623341(int32_t x) {
  int32_t a = (uint32_t)x >> 16;
  int32_t b = a >> 16;
  return (int32_t)b;
}
static const uint64_t instructions_67623341_inputs[] = {
    0, 0, 1,
    0, 0, 0xffffffff80000000,
    0, 0, -1,
    0, 0, 0,
    0, 0, 4,
    0, 0, 15,
    0, 0, 0x7fffffff,
    0, 0, -3,
    0, 0, -2,
    0, 0, 2,
    0, 0, 6,
    0, 0, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch shift_pair_extended.
NOINLINE int64_t instructions_68496802(int16_t x) {
  int16_t a = (uint16_t)x << 5;
  int16_t b = a >> 5;
  return (uint16_t)b;
}
static const uint64_t instructions_68496802_inputs[] = {
    32, 0, 32,
    0, 0, 0,
    65535, 0, -1,
    29, 0, 29,
    1, 0, 1,
    65283, 0, -26877,
    65280, 0, -256,
    0, 0, -32768,
    65535, 0, 32767,
    6, 0, 6,
    2, 0, 2,
    5, 0, 5,
};
#endif

#if defined ALL
// From the sketch shift_pair_extended.
NOINLINE int64_t instructions_84689175(uint32_t x) {
  uint32_t a = (uint32_t)x << 16;
  uint32_t t = a >> 15;
  uint32_t b = t;
  uint32_t t2 = (uint32_t)b;
  return t2;
}
static const uint64_t instructions_84689175_inputs[] = {
    2, 0, 1,
    0, 0, 0,
    0x1fffe, 0, 0xffffffff,
    512, 0, 256,
    510, 0, 255,
    99416, 0, 0xcf72c22c,
    0x1fffa, 0, 0xfffffffd,
    0x1fffe, 0, 0x7fffffff,
    4, 0, 2,
    16, 0, 8,
    57744, 0, 0xc31970c8,
    30, 0, 15,
};
#endif

#if defined ALL
// From the sketch shifted_constant_shifted.
NOINLINE int8_t instructions_20765817(int32_t n) {
  int32_t a = -77 >> n;
  int8_t b = a;
  int32_t t = b >> 3;
  return t;
}
static const uint64_t instructions_20765817_inputs[] = {
    -1, 0, 6,
    -5, 0, 1,
    -1, 0, 31,
    -10, 0, 0,
    -2, 0, 3,
    -1, 0, 9,
    -1, 0, 15,
    -1, 0, 24,
    -3, 0, 2,
    -1, 0, 4,
    -1, 0, 5,
    -1, 0, 7,
};
#endif

#if defined ALL
// From the sketch shifted_constant_shifted.
NOINLINE int64_t instructions_59727555(int32_t n) {
  uint32_t a = 1 << n;
  int64_t b = a;
  return b << 7;
}
static const uint64_t instructions_59727555_inputs[] = {
    0x400000, 0, 15,
    128, 0, 0,
    32768, 0, 8,
    256, 0, 1,
    4096, 0, 5,
    16384, 0, 7,
    8192, 0, 6,
    1024, 0, 3,
    65536, 0, 9,
    0x80000000, 0, 24,
    512, 0, 2,
    2048, 0, 4,
};
#endif

#if defined ALL
// From the sketch shifted_load_narrowed.
NOINLINE int64_t instructions_25820706(int32_t i) {
  int64_t v = a4_i64[i & 1];
  int64_t s = v >> 32;
  int32_t n = s;
  return n;
}
static const uint64_t instructions_25820706_inputs[] = {
    0xa3ddbc5e83dddc93, 115, 32,
    0x4cf2c39c990c4843, 111, 1023,
    0xe76368b1ff282922, 174, 0xffffffff80000001,
    0x13b64fcf489ef0f6, 85, -1,
    0x5823df4cb5af0a0f, 69, 1024,
    0x1cf5bb8903559510, 0, 0xffffffff80000000,
    0x710ea33484f90303, 47, -2,
    0xe76368b33b1fb94b, 174, 0x7ffffffe,
    0x65ac8d1554aadfae, 29, 7,
    0xe1c553bc36fc4ef3, 138, 32,
    0xc7adb1f52664a0, 186, 0x7fffffff,
    0x41b24d6720cc9e11, 16, 1,
};
static const uint64_t instructions_25820706_palette[] = {0x7fffffff, 31, 32, 0x7fffffffffffffff, 0x100000001, 0xffffffff80000001, 0xe504271739d2ff10, -3};
static const struct Array instructions_25820706_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch shifted_load_narrowed.
NOINLINE int64_t instructions_97164952(int32_t i) {
  int64_t v = a4_i64[i & 1];
  int64_t s = v << 56;
  uint16_t n = s;
  return n;
}
static const uint64_t instructions_97164952_inputs[] = {
    0x61bd6e2caf9d8270, 119, 57,
    0x3271b4f5aebbe4c6, 73, 0x7ffffffe,
    0x8d3b1154f60f2037, 82, 0x7fffffff,
    0xf5aec503b5af0a2e, 213, 0xffffffff80000000,
    0x5712cce5b340c340, 171, 1,
    0xe2843270c7c2ee78, 20, -1,
    0xc409c19f1213e44a, 157, -3,
    0xaffff7adfdfac4a3, 145, -2,
    0x5712cce5b340c340, 171, 3,
    0xaa99b58ebab84ef2, 110, 3,
    0xe1f68d35d90ebb98, 14, 3,
    0x3aaa92956e719c6e, 9, 0x4f5e8f8,
};
static const uint64_t instructions_97164952_palette[] = {0x7fffffffffffffff, 0x80000000, 55, 4, 3, 4, -2, 4};
static const struct Array instructions_97164952_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch shifted_load_stored_narrow.
NOINLINE int32_t instructions_48266328(uint16_t x) {
  int64_t s = a2_i64[0] >> 9;
  uint16_t n = s;
  b2_u16[0] = n == x;
  return 0;
}
static const uint64_t instructions_48266328_inputs[] = {
    0x52ab549d8f6383ba, 186, 65535,
    0x2b92d5b767e8a2b1, 7, 0,
    0x8b1362e25a723be0, 39, 15403,
    0xd42299dbe25fd76, 42, 13518,
    0x57ef3c788ab33647, 63, 1,
    0x76124be7173386a7, 197, 63127,
    0xb06914409d165adc, 234, 65534,
    0, 109, 32767,
    0x5c0edb5221563788, 198, 9,
    0, 109, 32768,
    0x93d4fb3125352e91, 121, 6,
    0x8648fa7dbdac68e0, 221, 65535,
};
static const uint64_t instructions_48266328_palette[] = {32768, 8, 0, 7, 0, 9, 9, 0};
static const struct Array instructions_48266328_arrays[] = {{a2_i64, 2, I64, 'a'}, {b2_u16, 2, U16, 'b'}, {0}};
#endif

// From the sketch shifted_load_stored_narrow.
NOINLINE int32_t instructions_58852951(uint16_t x) {
  uint32_t s = a2_u32[0] >> 16;
  uint16_t n = s;
  b2_u16[0] = n;
  return 0;
}
static const uint64_t instructions_58852951_inputs[] = {
    0x8e117dba31ebc17a, 235, 1,
    0x4e76db8ef30e4d35, 119, 16,
    0x9c41fa7772eb7afc, 152, 255,
    0x4adb60c6d36b8a96, 204, 52110,
    0x875477f32c3153f7, 4, 34413,
    0xecb555baa4e3a359, 3, 32768,
    0xc1e546fc6f815492, 34, 17,
    0xba765fd15d2a7412, 191, 65534,
    0xa093ce11d046ff3c, 19, 1,
    0x78c43ccf69463507, 113, 16,
    0x57e83dc0585fc634, 72, 1,
    0xa82d0d0b2c0e9ebb, 121, 65535,
};
static const uint64_t instructions_58852951_palette[] = {-15, 0x4a466e6a, 0, 65534, 0, 0x8fb3fc77, 255, 0};
static const struct Array instructions_58852951_arrays[] = {{a2_u32, 2, U32, 'a'}, {b2_u16, 2, U16, 'b'}, {0}};

#if defined ALL
// From the sketch shifted_load_stored_narrow.
NOINLINE int32_t instructions_7736638(uint16_t x) {
  int64_t s = a2_i64[0] >> 4;
  uint16_t n = s;
  b2_u16[0] = n == x;
  return 0;
}
static const uint64_t instructions_7736638_inputs[] = {
    0x52ab549d8f6383ba, 186, 65535,
    0x2b92d5b767e8a2b1, 7, 0,
    0x8b1362e25a723be0, 39, 15403,
    0x87febbc64f6d85c3, 36, 65534,
    0xd42299dbe25fd76, 42, 39361,
    0xad5b8a9c66924698, 52, 2,
    0x76124be7173386a7, 197, 1,
    0, 109, 32767,
    0x5c0edb5221563788, 198, 4,
    0xad5b8a9c66924698, 52, 0,
    0, 109, 32768,
    0x45797fadb1338d4e, 121, 6,
};
static const uint64_t instructions_7736638_palette[] = {32768, 8, 0, 2, 0, 4, 4, 0};
static const struct Array instructions_7736638_arrays[] = {{a2_i64, 2, I64, 'a'}, {b2_u16, 2, U16, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch shifted_load_stored_narrow.
NOINLINE int32_t instructions_80347086(uint16_t x) {
  int64_t s = a2_i64[0] >> 24;
  uint16_t n = s;
  b2_u16[0] = n == x;
  return 0;
}
static const uint64_t instructions_80347086_inputs[] = {
    0x52ab549d8f6383ba, 186, 65535,
    0x2b92d5b767e8a2b1, 7, 0,
    0x8b1362e25a723be0, 39, 15403,
    0xd42299dbe25fd76, 42, 34082,
    0x5c0edb5221563788, 198, 24,
    0x57ef3c788ab33647, 63, 1,
    0x76124be7173386a7, 197, 63127,
    0, 109, 32767,
    0, 109, 32768,
    0x7ee76dbb813a125a, 121, 6,
    0x8648fa7dbdac68e0, 221, 65535,
    0xd42299dbe25fd76, 42, 0,
};
static const uint64_t instructions_80347086_palette[] = {32768, 8, 0, 22, 0, 24, 24, 0};
static const struct Array instructions_80347086_arrays[] = {{a2_i64, 2, I64, 'a'}, {b2_u16, 2, U16, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch shifted_load_stored_narrow.
NOINLINE int32_t instructions_81259969(uint16_t x) {
  int64_t s = a2_i64[0] >> 16;
  uint16_t n = s;
  b2_u16[0] = n == x;
  return 0;
}
static const uint64_t instructions_81259969_inputs[] = {
    0x52ab549d8f6383ba, 186, 65535,
    0x2b92d5b767e8a2b1, 7, 0,
    0x8b1362e25a723be0, 39, 15403,
    0x5c3f38ae1da01411, 66, 1,
    0xd42299dbe25fd76, 42, 0,
    0x76124be7173386a7, 197, 63127,
    0x57ef3c788ab33647, 63, 1,
    0x5c0edb5221563788, 198, 16,
    0x87febbc64f6d85c3, 36, 65534,
    0, 109, 32767,
    0, 109, 32768,
    0xce550e82c79ddd22, 121, 6,
};
static const uint64_t instructions_81259969_palette[] = {32768, 8, 0, 14, 0, 16, 16, 0};
static const struct Array instructions_81259969_arrays[] = {{a2_i64, 2, I64, 'a'}, {b2_u16, 2, U16, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch shifted_value_compared.
NOINLINE int32_t instructions_98779897(uint32_t x) {
  uint32_t a = x;
  uint32_t b = (uint32_t)a << 16;
  return b == 16;
}
static const uint64_t instructions_98779897_inputs[] = {
    0, 0, 1,
    0, 0, 0x80000000,
    0, 0, 0xfffffff1,
    0, 0, 255,
    0, 0, 8,
    0, 0, 0,
    0, 0, 0xfffffff0,
    0, 0, 0xffffffff,
    0, 0, 0x7fffffff,
    0, 0, 2,
    0, 0, 271,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch shifts_across_widths.
NOINLINE int64_t instructions_6466763(int64_t x) {
  int64_t a = x >> 8;
  int32_t b = a;
  int32_t c = (uint32_t)b >> 31;
  return c;
}
static const uint64_t instructions_6466763_inputs[] = {
    0, 0, 0,
    1, 0, -2,
    1, 0, 0xfffffffeffffffff,
    0, 0, 0x80000000,
    0, 0, 0x6442406f7bae3313,
    1, 0, 0xfddd38ce1330a0bd,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    1, 0, 0x7fffffffffffffff,
    1, 0, -1,
    0, 0, 31,
    0, 0, 8,
};
#endif

// From the sketch shifts_across_widths.
NOINLINE uint64_t instructions_64815131(uint64_t x) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = t << 4;
  uint64_t a = t2;
  int16_t b = a;
  uint16_t t3 = (uint16_t)b;
  int32_t t4 = t3 << 3;
  int16_t c = t4;
  return c;
}
static const uint64_t instructions_64815131_inputs[] = {
    896, 0, 7,
    0, 0, 0,
    -256, 0, -2,
    128, 0, 1,
    -128, 0, -1,
    1280, 0, 10,
    27776, 0, 0x9e881c0e6a03e4d9,
    0, 0, 0x8000000000000000,
    -128, 0, 0x7fffffffffffffff,
    2176, 0, 17,
    384, 0, 3,
    1920, 0, 15,
};

#if defined ALL
// From the sketch shifts_merged.
NOINLINE uint16_t instructions_97088066(uint16_t x) {
  uint16_t a = x >> 15;
  uint16_t b = a;
  return (uint16_t)b << 15;
}
static const uint64_t instructions_97088066_inputs[] = {
    0, 0, 4,
    32768, 0, 37031,
    0, 0, 15,
    32768, 0, 65535,
    32768, 0, 32768,
    0, 0, 0,
    0, 0, 1,
    32768, 0, 65534,
    0, 0, 32767,
    0, 0, 14,
    0, 0, 6,
    0, 0, 2,
};
#endif

// From the sketch sign_bit_added.
NOINLINE uint32_t instructions_21271787(uint32_t x) {
  uint32_t a = x ^ 0xff00;
  return a + 0x80000000u;
}
static const uint64_t instructions_21271787_inputs[] = {
    0xfef02b4e, 0, 0x7ef0d44e,
    0x5fd75045, 0, 0xdfd7af45,
    0xffffffff, 0, 0x7fff00ff,
    0, 0, 0x8000ff00,
    0x8000ff01, 0, 1,
    65280, 0, 0x80000000,
    0x80000001, 0, 65281,
    1, 0, 0x8000ff01,
    0x8000ff00, 0, 0,
    0x7fff00ff, 0, 0xffffffff,
    0xffff00ff, 0, 0x7fffffff,
    0x8000ff09, 0, 9,
};

#if defined ALL
// From the sketch sign_bit_added.
NOINLINE uint32_t instructions_38714833(uint32_t x) {
  uint32_t a = x + 0x7fffffffu;
  return a ^ -2;
}
static const uint64_t instructions_38714833_inputs[] = {
    0x7ffffffe, 0, 1,
    1, 0, 0x80000000,
    0xfffffffe, 0, 0x80000001,
    0, 0, 0x7fffffff,
    3, 0, 0x7ffffffe,
    0x80000001, 0, 0,
    0x80000000, 0, 0xffffffff,
    0xffffffff, 0, 0x80000002,
    0xd9134e27, 0, 0xa6ecb1da,
    0x7fffffff, 0, 2,
    0x198a2a04, 0, 0x6675d5fb,
    0x80000003, 0, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch sign_bit_flipped.
NOINLINE uint32_t instructions_15707042(uint32_t x) {
  uint32_t t = x >> 31;
  uint32_t a = t;
  uint32_t t2 = a ^ 1;
  uint32_t b = t2;
  return -b;
}
static const uint64_t instructions_15707042_inputs[] = {
    0, 0, 0xfffffffd,
    0xffffffff, 0, 0x7fffffff,
    0, 0, 0xffffffff,
    0, 0, 0x80000000,
    0, 0, 0xfffffffe,
    0xffffffff, 0, 31,
    0xffffffff, 0, 2,
    0xffffffff, 0, 0,
    0xffffffff, 0, 1,
    0, 0, 0xf3bdcd82,
    0xffffffff, 0, 9,
    0xffffffff, 0, 4,
};
#endif

#if defined ALL
// From the sketch sign_bit_flipped.
NOINLINE uint32_t instructions_29668888(uint32_t x) {
  uint32_t a = x >> 30;
  uint32_t t = a ^ 1;
  uint32_t b = t;
  return b == 0;
}
static const uint64_t instructions_29668888_inputs[] = {
    0, 0, 0xffffffff,
    1, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 0xb993fb6a,
    1, 0, 0x40000001,
    0, 0, 0x80000000,
    0, 0, 1,
    0, 0, 6,
    0, 0, 0xbfffffff,
    0, 0, 29,
    0, 0, 0x3fffffff,
    0, 0, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch sign_bit_masked_compared.
NOINLINE int32_t instructions_25375202(uint64_t x) {
  uint64_t a = x & 0x4000000000000000ll;
  uint64_t b = a;
  return b < 0;
}
static const uint64_t instructions_25375202_inputs[] = {
    0, 0, 5,
    0, 0, -2,
    0, 0, 0x14a2a6331f9d638a,
    0, 0, 1,
    0, 0, -1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0, 0, 0xd95e0318f655d847,
    0, 0, 0x8000000000000000,
    0, 0, 13,
    0, 0, 0x731315eba89e1cee,
    0, 0, 12,
};
#endif

#if defined ALL
// From the sketch sign_bit_masked_compared.
NOINLINE int32_t instructions_64369752(uint64_t x) {
  uint8_t a = x & (int8_t)-128;
  uint8_t b = a;
  return b <= 0;
}
static const uint64_t instructions_64369752_inputs[] = {
    1, 0, 0x1000000000000000,
    0, 0, 0xd71c2bc242b644cc,
    1, 0, 0,
    1, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0xfffffffffffffff,
    1, 0, -129,
    1, 0, 1,
    0, 0, -1,
    0, 0, -128,
    1, 0, 7,
    1, 0, 2,
};
#endif

#if defined ALL
// From the sketch sign_branch_after_step.
NOINLINE int32_t instructions_21444704(int32_t x, int32_t y, int32_t z) {
  int32_t a = (int8_t)x;
  int32_t r = a;
  if (a > 0)
    r = ~a;
  return r;
}
static const uint64_t instructions_21444704_inputs[] = {
    -2, 0, 1, 0, 0xffffffff80000000,
    0, 0, 0, 0, 0,
    -3, 0, 2, 0, 2,
    -1, 0, -1, 5, 5,
    -2, 0, -2, 6, 0xffffffff80000000,
    -3, 0, 0x120aa0fd, 0, 0x7ffffffe,
    -8, 0, 7, 2, 0,
    0, 0, 0xffffffff80000000, 0xffffffff80000001, -1,
    -1, 0, 0x7fffffff, 0, 0,
    -2, 0, 0xffffffff80000001, 0xffffffff80000001, 1,
    -2, 0, -2, 0xffffffff87795cb5, 0xffffffffc4224bc2,
    -116, 0, 0x1cb4338c, -1, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch sign_copies_masked.
NOINLINE int32_t instructions_97588665(int32_t x) {
  int32_t a = x >> 16;
  int32_t b = a;
  int32_t c = b >> 7;
  return c & 15;
}
static const uint64_t instructions_97588665_inputs[] = {
    0, 0, 0xffffffff80000000,
    15, 0, 0x7fffffff,
    0, 0, 16,
    15, 0, -2,
    1, 0, 0xffffffffa8b4acc6,
    13, 0, 0x1ed261f0,
    0, 0, 15,
    0, 0, 1,
    0, 0, 0,
    0, 0, 0xffffffff8000003f,
    8, 0, 0xfffffffffc60b0ce,
    0, 0, 0xffffffff80000040,
};
#endif

#if defined ALL
// From the sketch sign_copies_of_result.
NOINLINE int32_t instructions_3494895(int32_t x, int32_t y) {
  int32_t a = x >> 16;
  int32_t b = y >> 30;
  int32_t c = -a;
  int16_t d = c;
  return d >> 15;
}
static const uint64_t instructions_3494895_inputs[] = {
    0, 0, 15, 0xffffffff8277ca1e,
    -1, 0, 0xffffffff80000000, 0x7ffffffe,
    0, 0, -2, 0,
    -1, 0, 0x41aae346, 0xffffffffebac3a8f,
    -1, 0, 0x77fff, 0xffffffff80000000,
    0, 0, -31, 7,
    0, 0, 0, 1,
    0, 0, -30, 0xffffffff9bc185b8,
    0, 0, 16, 0xffffffff80000000,
    0, 0, 14, 0xffffffff80000000,
    -1, 0, 0xffffffff80000000, -16,
    0, 0, 5, 1,
};
#endif

#if defined ALL
// From the sketch sign_copies_of_result.
NOINLINE int32_t instructions_59880079(int32_t x, int32_t y) {
  int8_t t = (int8_t)127;
  int32_t t2 = x & t;
  int32_t a = t2;
  int32_t b = y & 1;
  int32_t c = a - b;
  int8_t d = c;
  return d < 0;
}
static const uint64_t instructions_59880079_inputs[] = {
    0, 0, 5, 8,
    1, 0, 0, -127,
    0, 0, 2, 3,
    0, 0, 1, 0x7fffffff,
    0, 0, 127, 1,
    0, 0, 0xffffffff80000000, 0,
    0, 0, 0x7fffffff, 126,
    0, 0, 1, 0xffffffff80000000,
    0, 0, -2, -1,
    0, 0, 0xffffffff8000017b, -128,
    0, 0, -1, 6,
    0, 0, 4, 0,
};
#endif

#if defined ALL
// From the sketch sign_copies_shifted.
NOINLINE int32_t instructions_77663810(int32_t x, int32_t y) {
  int32_t a = x >> 28;
  int32_t b = y >> 28;
  int32_t c = a * b;
  int32_t d = (uint32_t)c << 28;
  return d >> 28;
}
static const uint64_t instructions_77663810_inputs[] = {
    1, 0, -812, -1,
    0, 0, 0, 0xffffffff80000000,
    -4, 0, 0xffffffffcc28d0e7, 0x5e5e2e09,
    -7, 0, 0x7fffffff, -810,
    -8, 0, 0xffffffff90b1c54e, 0xffffffff80000000,
    0, 0, 28, 28,
    0, 0, 9, 0x1307c6e2,
    -4, 0, 0xffffffffcc28d0e7, 0xffffffffde5e2df5,
    0, 0, 3, 0x2a45749d,
    4, 0, 0x4c28d0d4, 0x5e5e2e09,
    1, 0, 0x7fffffff, 0x7ffffcdd,
    0, 0, 0x7fffffff, 0,
};
#endif

#if defined ALL
// From the sketch sign_extension_by_xor.
NOINLINE int32_t instructions_18749375(int32_t x) {
  int32_t a = x & 0x1ffff;
  int32_t b = a ^ 0x8000;
  return b - 0x8000;
}
static const uint64_t instructions_18749375_inputs[] = {
    65535, 0, 0x1ffff,
    0, 0, 0x40000000,
    -32768, 0, 32768,
    1, 0, 0xffffffffc0000001,
    2, 0, 0xfffffffffffc0002,
    -1, 0, -65537,
    1, 0, 1,
    65535, 0, -1,
    0, 0, 0xffffffff80000000,
    65535, 0, 0x7fffffff,
    0, 0, 0,
    -29825, 0, 0xffffffffba9e8b7f,
};
#endif

#if defined ALL
// From the sketch sign_extension_by_xor.
NOINLINE uint32_t instructions_49506058(uint32_t x) {
  uint32_t a = x & 15;
  uint32_t b = a ^ -8;
  return b - -16;
}
static const uint64_t instructions_49506058_inputs[] = {
    7, 0, 0x7fffffff,
    12, 0, 0xed4bb644,
    15, 0, 7,
    9, 0, 0xfff88001,
    8, 0, 65536,
    7, 0, 0xffffffff,
    8, 0, 0,
    8, 0, 0x80000000,
    9, 0, 1,
    0, 0, 0x7ffffff8,
    1, 0, 0xfffffff9,
    7, 0, 32767,
};
#endif

#if defined ALL
// From the sketch sign_extension_by_xor.
NOINLINE int64_t instructions_57744133(int64_t x) {
  int64_t a = x & 255;
  int64_t b = a ^ -128;
  return b - -128;
}
static const uint64_t instructions_57744133_inputs[] = {
    -1, 0, 255,
    -2, 0, -2,
    1, 0, 0x8000000000000001,
    0, 0, 0x8000000000000000,
    127, 0, -129,
    8, 0, 8,
    -1, 0, 0x7fffffffffffffff,
    -127, 0, -127,
    1, 0, 1,
    0, 0, 0,
    -1, 0, -1,
    3, 0, 3,
};
#endif

#if defined ALL
// From the sketch sign_spread_negated.
NOINLINE uint8_t instructions_20012231(uint8_t x) {
  int32_t t = x >> 6;
  uint8_t a = t;
  int32_t t2 = a & 1;
  return t2;
}
static const uint64_t instructions_20012231_inputs[] = {
    0, 0, 7,
    1, 0, 250,
    0, 0, 128,
    1, 0, 127,
    0, 0, 1,
    0, 0, 6,
    1, 0, 255,
    0, 0, 0,
    1, 0, 249,
    0, 0, 5,
    0, 0, 11,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch sign_spread_negated.
NOINLINE int64_t instructions_58851453(int64_t x) {
  int64_t a = x >> 63;
  return a + 1;
}
static const uint64_t instructions_58851453_inputs[] = {
    1, 0, 6,
    0, 0, 0x8000000000000001,
    1, 0, 0x282df942ada41ea7,
    1, 0, 1,
    0, 0, -1,
    1, 0, 0x7fffffffffffffff,
    0, 0, -2,
    1, 0, 0,
    0, 0, 0x8000000000000000,
    1, 0, 0x724a43ba1a729b6d,
    1, 0, 8,
    1, 0, 0x4ad178c784d47e4f,
};
#endif

#if defined ALL
// From the sketch signed_product_widened.
NOINLINE int64_t instructions_47933395(int32_t x, int32_t y) {
  int32_t a = x >> 16;
  int32_t b = (int8_t)y;
  int32_t p = (uint32_t)b * a;
  return p;
}
static const uint64_t instructions_47933395_inputs[] = {
    0, 0, 12, 0x4c0dfa17,
    -32768, 0, 0xffffffff80000001, 1,
    660, 0, 0xfffff, -212,
    1, 0, -65534, 0x7fffffff,
    -3, 0, 65536, -3,
    0, 0, 0, 0,
    -61040, 0, 0x77384e03, -2,
    225, 0, 0xfffff, 15,
    0x3ce74, 0, 0x61720e96, 10,
    0xffffffffffe1e737, 0, 0xffffffffbf41558e, 0xffffffffd8ac3377,
    0, 0, -65535, 0xffffffff80000000,
    32768, 0, 0xffffffff80000000, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch signed_product_widened.
NOINLINE int64_t instructions_99979241(int32_t x, int32_t y) {
  int32_t a = x ^ y;
  int32_t b = (int16_t)y;
  int32_t p = (uint32_t)a * (uint32_t)b;
  return p;
}
static const uint64_t instructions_99979241_inputs[] = {
    0xffffffff8000000c, 0, 0xffffffff80000001, -3,
    0, 0, 0, -65536,
    0x50019, 0, 65536, 5,
    2, 0, 1, 0x7ffffffe,
    -1, 0, -2, -1,
    0x66a4c060, 0, 0x7fffffff, 0xffffffffcacf1ba0,
    1, 0, 65536, 65537,
    0, 0, 65535, 65535,
    2, 0, 0xffffffff80000001, 0x7ffffffe,
    0xfffffffffffe0001, 0, 65536, 65535,
    0, 0, 7, 0xffffffff80000000,
    0xffffffff80010000, 0, 65535, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch single_bit_changed.
NOINLINE uint64_t instructions_17301884(uint64_t x, int32_t n) {
  uint64_t t = 1ull << n;
  uint64_t b = t;
  uint64_t c = ~b;
  uint64_t v = a2_u64[0];
  v |= c;
  a2_u64[0] = v;
  return v;
}
static const uint64_t instructions_17301884_inputs[] = {
    0x552a3026823f480a, 132, 2, 15,
    0xd30bc0da56194228, 92, -1, 63,
    0x73b4bf5aeded6328, 29, 0x7fffffffffffffff, 0,
    0x666377b0786fa34a, 196, 0x3c9c46a7ebdd8e1e, 1,
    0xdfe7072edbdac66f, 93, 0x42ee359a7eb3dece, 16,
    0x97a54b418df529b6, 107, -1, 15,
    0x908bc5e37fffffe1, 223, -2, 0,
    0xe032932b1a9ef36f, 229, -1, 7,
    0x347e21c74bca4765, 116, -1, 16,
    0x4cb066fb475083b6, 171, -2, 8,
    0x99029331b9b70bd0, 226, -1, 8,
    0x2e78067902253989, 18, 3, 8,
};
static const uint64_t instructions_17301884_palette[] = {0, 2, -3, 0x3c08014950b19715, 0x7fffffffffffffff, 0x7fffffffffffffff, 3, 0x7e4ea901};
static const struct Array instructions_17301884_arrays[] = {{a2_u64, 2, U64, 'a'}, {0}};
#endif

// From the sketch single_bit_changed.
NOINLINE uint8_t instructions_92848838(uint8_t x, int32_t n) {
  uint8_t t = (uint8_t)2;
  uint8_t b = t << n;
  uint8_t c = ~b;
  uint8_t v = a2_u8[0];
  v |= b;
  a2_u8[1] = v;
  return v;
}
static const uint64_t instructions_92848838_inputs[] = {
    0xd8648fa7dbdac6cc, 142, 79, 0,
    0x2cfb0fd28043d211, 154, 0, 15,
    0x3632deebe66aebdf, 119, 1, 8,
    0xfcac0cfa8480f321, 169, 128, 1,
    0x5a137036d1402f84, 99, 2, 7,
    0x7b1a7cfd5fd415cb, 18, 8, 0,
    0, 130, 254, 8,
    0xd8cb7baf99abaf7c, 128, 1, 1,
    0xe762ea435bf16227, 190, 1, 0,
    0, 233, 1, 15,
    0x3632deebe66aebdf, 164, 79, 15,
    0x8263f033b6142efd, 210, 177, 0,
};
static const uint64_t instructions_92848838_palette[] = {1, 4, 4, 0xffffffff80000001, -1, 4, 77, -2};
static const struct Array instructions_92848838_arrays[] = {{a2_u8, 2, U8, 'a'}, {0}};

#if defined ALL
// From the sketch single_bit_tested.
NOINLINE int32_t instructions_52683518(uint64_t x, int32_t n) {
  uint64_t v = 8;
  uint64_t a = 3ull << n;
  uint64_t b = a & v;
  return b != 0 ? 7 : 0;
}
static const uint64_t instructions_52683518_inputs[] = {
    0, 0, -2, 7,
    7, 0, 1, 3,
    0, 0, 1, 0,
    0, 0, 22, 8,
    0, 0, 0xbb4cbe252edc271c, 1,
    0, 0, 0x8000000000000000, 31,
    0, 0, 9, 8,
    7, 0, 0x7fffffffffffffff, 3,
    0, 0, -3, 7,
    0, 0, 9, 15,
    0, 0, 0x790ca75587384981, 31,
    0, 0, -1, 31,
};
#endif

#if defined ALL
// From the sketch single_bit_tested.
NOINLINE int32_t instructions_5334489(uint64_t x, int32_t n) {
  uint64_t v = 8;
  uint64_t a = 1ull << n;
  uint64_t b = a & v;
  return b != 1 ? 7 : 0;
}
static const uint64_t instructions_5334489_inputs[] = {
    7, 0, 8, 8,
    7, 0, -3, 3,
    7, 0, 7, 0,
    7, 0, 1, 1,
    7, 0, -6, 1,
    7, 0, -3, 15,
    7, 0, 0, 31,
    7, 0, -1, 1,
    7, 0, -2, 1,
    7, 0, 7, 31,
    7, 0, 9, 15,
    7, 0, 4, 8,
};
#endif

#if defined ALL
// From the sketch single_bit_tested.
NOINLINE int32_t instructions_59116785(uint64_t x, int32_t n) {
  uint64_t v = 8;
  uint64_t a = 1ull << n;
  uint64_t b = a & v;
  return b > 0 ? 7 : 0;
}
static const uint64_t instructions_59116785_inputs[] = {
    0, 0, 8, 8,
    7, 0, -3, 3,
    0, 0, 7, 0,
    0, 0, 1, 1,
    0, 0, -3, 15,
    0, 0, 7, 31,
    0, 0, -1, 1,
    0, 0, -2, 1,
    0, 0, 0, 31,
    0, 0, 9, 15,
    0, 0, 4, 8,
    0, 0, 0x9e94552f7863cbca, 31,
};
#endif

#if defined ALL
// From the sketch single_bit_tested.
NOINLINE int32_t instructions_62200274(uint32_t x, int32_t n) {
  uint32_t v = x ^ 8;
  uint32_t a = 1u << n;
  uint32_t b = a & v;
  return b == 0 ? 1 : 0;
}
static const uint64_t instructions_62200274_inputs[] = {
    1, 0, 9, 31,
    0, 0, 0x7fffffff, 1,
    0, 0, 0x8000003d, 0,
    1, 0, 64, 8,
    0, 0, 0x80000000, 3,
    1, 0, 8, 1,
    0, 0, 0x80007fff, 31,
    1, 0, 0, 15,
    1, 0, 1, 8,
    0, 0, 0xffffffff, 7,
    1, 0, 0xcdd7ed50, 0,
    1, 0, 9, 8,
};
#endif

#if defined ALL
// From the sketch single_bit_tested.
NOINLINE int32_t instructions_68079044(uint64_t x, int32_t n) {
  uint64_t v = 8;
  uint64_t a = 1ull << n;
  uint64_t b = a & v;
  return b != 0 ? 7 : 0;
}
static const uint64_t instructions_68079044_inputs[] = {
    0, 0, 8, 8,
    7, 0, -3, 3,
    0, 0, 7, 0,
    0, 0, 1, 1,
    0, 0, -3, 15,
    0, 0, 7, 31,
    0, 0, -1, 1,
    0, 0, -2, 1,
    0, 0, 0, 31,
    0, 0, 9, 15,
    0, 0, 4, 8,
    0, 0, 0x9e94552f7863cbca, 31,
};
#endif

#if defined ALL
// From the sketch single_bit_tested.
NOINLINE int32_t instructions_90499431(uint64_t x, int32_t n) {
  uint64_t v = 8;
  uint64_t a = 1ull << n;
  uint64_t b = a & v;
  return b < 0 ? 7 : 0;
}
static const uint64_t instructions_90499431_inputs[] = {
    0, 0, 8, 8,
    0, 0, -3, 3,
    0, 0, 7, 0,
    0, 0, 1, 1,
    0, 0, -3, 15,
    0, 0, 7, 31,
    0, 0, -1, 1,
    0, 0, -2, 1,
    0, 0, 0, 31,
    0, 0, 9, 15,
    0, 0, 4, 8,
    0, 0, 0x9e94552f7863cbca, 31,
};
#endif

#if defined ALL
// From the sketch small_addend_shifted_out.
NOINLINE int64_t instructions_15529725(int64_t x, int64_t y) {
  int64_t a = x & -8;
  int64_t t = y & 15;
  int64_t b = t;
  int64_t c = a + b;
  return c >> 4;
}
static const uint64_t instructions_15529725_inputs[] = {
    0, 0, 7, 0x7fffffffffffffff,
    -1, 0, -15, 4,
    0x8000000, 0, 0x80000000, 0x8000000080000010,
    0xf800000000000000, 0, 0x8000000000000000, -15,
    0x7ffffffffffffff, 0, 0x7fffffffffffffff, 7,
    0, 0, 3, 0,
    0, 0, 0, 0x80000001,
    0xf800000000000000, 0, 0x8000000000000006, 0xffffffff80000000,
    -1, 0, -8, 0x8000000000000007,
    1, 0, 16, 0x8000000000000001,
    0x6497459b52de3b0, 0, 0x6497459b52de3afe, -1,
    0, 0, -1, -2,
};
#endif

#if defined ALL
// From the sketch small_addend_shifted_out.
NOINLINE uint32_t instructions_41414600(uint32_t x, uint32_t y) {
  uint32_t a = x & -16;
  uint32_t b = y & 15;
  uint32_t c = a + b;
  return c >> 3;
}
static const uint64_t instructions_41414600_inputs[] = {
    0x1cf18837, 0, 0xe78c41be, 12,
    0, 0, 3, 3,
    0x10000000, 0, 0x80000000, 0xfffffff0,
    0, 0, 0, 1,
    0xfffffff, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 1, 0,
    0x1fffffff, 0, 0xfffffff5, 0xffffffdf,
    1, 0, 2, 14,
    0x1ffffffc, 0, 0xffffffee, 0xfffffff1,
    0x1fffffff, 0, 0xffffffff, 0x59795daa,
    4097, 0, 32768, 0xffffffff,
    3, 0, 20, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch small_addend_shifted_out.
NOINLINE int32_t instructions_59054023(int32_t x, int32_t y) {
  int32_t a = x & -16;
  int32_t b = y & 15;
  int32_t c = b + a;
  return c >> 4;
}
static const uint64_t instructions_59054023_inputs[] = {
    0, 0, 5, 4,
    0xfffffffff8000000, 0, 0xffffffff80000000, 5,
    -1, 0, -1, 0,
    0x6ed3196, 0, 0x6ed31969, 1,
    0, 0, 1, 0xffffffff80000000,
    0x7ffffff, 0, 0x7ffffff8, -17,
    0, 0, 6, 65,
    0xfffffffff8000000, 0, 0xffffffff80000002, 0xffffffff80000000,
    -17, 0, -257, 65,
    -1, 0, -1, -17,
    0, 0, 0, 0,
    0x7ffffff, 0, 0x7fffffff, 2,
};
#endif

#if defined ALL
// From the sketch split_step_reads_later_value.
NOINLINE uint32_t instructions_10434367(uint32_t x, uint32_t y) {
  uint32_t t = x ^ 5;
  uint32_t p = t;
  uint32_t q = p + 9;
  o2_u32[0] = y;
  uint32_t r = a4_u32[1] / 3;
  o2_u32[1] = r;
  uint32_t t2 = r - q;
  return t2;
}
static const uint64_t instructions_10434367_inputs[] = {
    0xa183872a597571a2, 129, 2, 3,
    0x55075a9328f81a11, 204, 0x27d66c15, 0xfffffffe,
    0xda108257e3c8468e, 191, 0xfffffff2, 0,
    0xe2ea65aaa23102a2, 12, 0x9a781825, 0x9a50773f,
    0xe3e6478631abf637, 29, 1, 2,
    0x89375ce43b8c0675, 233, 0xfffffffd, 3,
    0x5f6e3850d53acea0, 188, 0x80000000, 0,
    0x34b83f9a05a864e4, 209, 4, 0xffffffff,
    0xa18383695975adb2, 129, 0xfffffff2, 3,
    0xf0ff3637ab38926e, 187, 0, 0,
    0xf4e31183b0423632, 131, 0xfffffff3, 0xfffffffe,
    0xd7642ad4e00082c4, 69, 65535, 0x39db05eb,
};
static const uint64_t instructions_10434367_palette[] = {1, 3, 7, -2, 6, 2, -3, 0x7fffffff};
static const struct Array instructions_10434367_arrays[] = {{a4_u32, 4, U32, 'a'}, {o2_u32, 2, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch split_step_reads_later_value.
NOINLINE uint64_t instructions_82991749(uint64_t x, uint64_t y) {
  uint64_t t = x & 255;
  uint64_t p = t;
  uint64_t q = p - y;
  o2_u64[0] = y;
  uint64_t r = y;
  o2_u64[1] = r;
  uint64_t t2 = r - q;
  return t2;
}
static const uint64_t instructions_82991749_inputs[] = {
    0x97a152bd1869050e, 9, 0x8000000000000000, 0x6ab944db6dd9e459,
    0x3632deebe66aebc0, 148, 2, 1,
    0xb196f75f33575e1f, 1, 15, 8,
    0x6bf375ca6f1b20c7, 61, 0x40001, 0xae32282cf1aba30d,
    0, 156, 0, 0,
    0x4fc7f32be66acc63, 221, -1, -2,
    0xa2989cc3b340c3bc, 55, 2, 3,
    -31, 39, 1, 0,
    0xefe5a9b80169b99, 225, -253, 5,
    0xc6792e0e9e160742, 130, -2, 254,
    0x1995143fffffe9d7, 125, 0xe10581790f3e7b5, -1,
    -62, 55, 2, 0,
};
static const uint64_t instructions_82991749_palette[] = {1, 2, 5, -1, -2, 0xf9f8c58cfbdb0ee6, 1, 7};
static const struct Array instructions_82991749_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch stepped_product_in_memory.
NOINLINE uint64_t instructions_46285471(uint64_t x, uint64_t y) {
  uint64_t p = x - 1;
  uint64_t q = y;
  uint64_t b = p * q;
  return b + q;
}
static const uint64_t instructions_46285471_inputs[] = {
    4, 0, 2, 2,
    0x8000000000000000, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, 0, 0x9121ec53cccd884d,
    -2, 0, -2, 1,
    -3, 0, 3, -1,
    0, 0, 1, 0,
    2, 0, -1, -2,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    12, 0, 4, 3,
    0, 0, 0, 1,
    1, 0, 1, 1,
    0, 0, 0, -1,
};
#endif

// From the sketch stepped_product_in_memory.
NOINLINE uint64_t instructions_60214565(uint64_t x, uint64_t y) {
  uint64_t p = a4_u64[0] - 1;
  uint64_t q = y >> 1;
  uint64_t t = p * q;
  uint64_t b = t;
  return b + a4_u64[2];
}
static const uint64_t instructions_60214565_inputs[] = {
    0x77f26a3695d23565, 38, 3, -9,
    0x6ed3eb88185ba73f, 161, 0x8000000000000000, -4,
    0, 68, 0, 0,
    0x22f5dde7499bc19b, 235, 9, -1,
    0x15a2c6c8f5e5e51c, 100, 0xc3707f36d196b372, 10,
    0x48789aa04f291070, 75, 3, 1,
    0x48b31be37dde6faf, 83, 1, 2,
    0x8e92d65d2a065fc5, 159, 0xbd4491a97ff63447, 7,
    0xdcde70874f2910cd, 237, 0, 0,
    0x9b253f0cf9b3ad1d, 176, 2, 10,
    0x6ddddbb7e4f24409, 228, 1, 1,
    0x1ddb327bd0be5b21, 174, 0x7fffffffffffffff, 6,
};
static const uint64_t instructions_60214565_palette[] = {0, -4, 4, 0, 0x8000000000000000, 5, -4, 4};
static const struct Array instructions_60214565_arrays[] = {{a4_u64, 4, U64, 'a'}, {0}};

#if defined ALL
// From the sketch stepped_second_factor.
NOINLINE uint64_t instructions_1135620(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t p = y ^ 9;
  uint64_t q = x - 1;
  uint64_t b = q * p;
  return b + z;
}
static const uint64_t instructions_1135620_inputs[] = {
    -8, 0, 9, 9, -8,
    0x7ffffdfef, 0, 2, -7, 0x7ffffdfff,
    0x57fffea014, 0, 0xfffffff800002000, -4, 9,
    -803, 0, 0x8000000000000051, 0x7fffffffffffffff, -3,
    0x21f6efbc243b2f, 0, 0x7fffff7800021f78, 0x7ffffe000, 0x8000000000000000,
    1, 0, 1, 0x7ffffe001, 1,
    8, 0, 0, 1, 16,
    67, 0, 9, 1, 3,
    0x7fffffffffffffff, 0, 8, 9, 0x7fffffffffffffff,
    -11, 0, -1, 10, -5,
    -1, 0, 1, 3, -1,
    0xf6f2a92fef364219, 0, 0xfefe84938c5b5caf, 0x8000000000000000, -5,
};
#endif

#if defined ALL
// From the sketch stepped_second_factor.
NOINLINE uint32_t instructions_18351612(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = y + 1;
  uint32_t p = t;
  uint32_t q = x + 1;
  uint32_t b = p * q;
  uint32_t t2 = b - p;
  return t2;
}
static const uint64_t instructions_18351612_inputs[] = {
    56, 0, 8, 6, 0x1ffffff,
    0, 0, 0, 1, 0xffffffff,
    0xffffffff, 0, 0xffffffff, 0, 0xfe000000,
    0x80000001, 0, 0x7fffffff, 0xfffffffe, 0x2000000,
    1, 0, 0x2000001, 0xfe000000, 0xfffffffe,
    0xd75b6010, 0, 0xeec693fc, 0xecc693fb, 1,
    0, 0, 1, 0xffffffff, 0,
    19, 0, 0x80000013, 0x80000000, 0xae02e3af,
    0xfffffffa, 0, 0xfffffffe, 2, 0x80000000,
    0, 0, 0, 0, 0xfffffffe,
    0xfffffffe, 0, 0xfffffffe, 0, 1,
    4, 0, 2, 1, 9,
};
#endif

#if defined ALL
// From the sketch stepped_second_factor.
NOINLINE uint64_t instructions_19728746(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t p = y ^ 9;
  uint64_t q = y + 1;
  uint64_t b = q * p;
  return b - p;
}
static const uint64_t instructions_19728746_inputs[] = {
    22, 0, 6, 2, 1,
    0, 0, 512, 9, 6,
    18, 0, 1, -9, 5,
    0x800000000000000a, 0, 513, 0x7fffffffffffffff, 3,
    0x8000000000000000, 0, 1, 0x8000000000000000, -1,
    0, 0, 81, 0, 0,
    10, 0, 0, -1, -1,
    18, 0, -9, -2, -2,
    8, 0, 512, 8, 0x8000000000000000,
    0x54a976b15444f5be, 0, 0x635e68d3441d7a94, 0xa78660374f50b023, 513,
    8, 0, 12, 1, 513,
    0x3ee00, 0, 11, -512, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch stepped_second_factor.
NOINLINE uint64_t instructions_8394176(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t p = y ^ 9;
  uint64_t q = y + 1;
  uint64_t b = q * p;
  return b - z;
}
static const uint64_t instructions_8394176_inputs[] = {
    32, 0, 6, 2, 1,
    -6, 0, 512, 9, 6,
    11, 0, 1, -9, 5,
    0, 0, -512, -2, 9,
    1, 0, 0, -1, -1,
    -3, 0, 513, 0x7fffffffffffffff, 3,
    9, 0, 81, 0, 0,
    0x8000000000000009, 0, 512, 8, 0x8000000000000000,
    11, 0, 6, 0x8000000000000000, -2,
    -1, 0, -1, -1, 1,
    0x8000000000000009, 0, 512, 0x7ffffffffffffffe, 0x8000000000000000,
    -497, 0, 12, 1, 513,
};
#endif

#if defined ALL
// From the sketch subtraction_compares.
NOINLINE int64_t instructions_20703633(int64_t x, int64_t y, int64_t z) {
  int64_t d = (uint64_t)z - y;
  o2_i64[0] = d;
  int32_t t = x != y;
  if (t) {
    o2_i64[1] = z;
    return d;
  }
  return z;
}
static const uint64_t instructions_20703633_inputs[] = {
    0x66ec07bdd0e8ee, 81, 1, -2, 2,
    0xdfe7072edbdac6ad, 219, 2, 2, 1,
    0xad29908f666aebdf, 44, 0x8000000000000001, 0x8000000000000000, 0x8000000000000001,
    0xb2a5193bc5536056, 79, 7, 0x7fffffffffffffff, 0x8000000080000002,
    0x9b83a5b6f0fb1095, 148, 0, 3, 0,
    0x194940c8f0fb1130, 13, 2, -3, 0x7fffffffffffffff,
    0xd8648fa7dbdac68e, 13, 0x7fffffffffffffff, 2, 2,
    0x8a59111a0c2c9b46, 229, -1, 0xe94675e24b6496, 0xe94675e24b6497,
    0xcc849a04814e0909, 185, 0xcb6e2f53a261b735, 0xcb6e2f542261b732, -1,
    0x3632deebe66aebdf, 96, 1, 0, 1,
    0x40f748bb787d8898, 79, 0xffffffff80000006, 0x7fffffffffffffff, 0x8000000000000000,
    0x27909c05f20b790e, 60, -1, -1, -2,
};
static const uint64_t instructions_20703633_palette[] = {0x3491d0abdd9e48ce, 1, 0xcb6e2f542261b732, 0xcb6e2f542261b732, 5, 3, 0x7fffffffffffffff, 0};
static const struct Array instructions_20703633_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch subtraction_compares.
NOINLINE int32_t instructions_61737252(int32_t x, int32_t y, int32_t z) {
  uint32_t t = (uint32_t)x;
  uint32_t t2 = t - z;
  int32_t d = t2;
  o2_i32[0] = d;
  if (x != y) {
    o2_i32[1] = z;
    return d;
  }
  return 0;
}
static const uint64_t instructions_61737252_inputs[] = {
    0xf236697bb95c1f6f, 226, 8, 0x7ffffffe, 1,
    0x6ff383976ded6347, 35, 0xffffffff80000000, 0xffffffff80000000, 0,
    0xb6de143fa241aeb, 60, 5, 3, -3,
    0x8ac469cf92129cb9, 54, 0x7fffffff, 0xfffffffffa72c43f, 0x7fffffff,
    0xe63f88fe35d3df6, 78, 1, 0, 2,
    0x2e36a2f39c404fb5, 212, 0, 1, 0xf9284db,
    0xd83119a3fcf25217, 198, -1, -2, 1,
    0xd7cce143a3fc5e10, 29, 0xffffffff80000001, 0x7fffffff, 8,
    0xc843e7433b488f8e, 72, 1, 1, 0,
    0xe8c62f177b8b3681, 111, 0xffffffff80000002, -1, 0x7fffffff,
    0xa779c364756fdaaf, 82, 0, 0xffffffff8b80b803, 0xffffffff80000001,
    0x77d39f1bc6f9f2a9, 141, 9, 8, -1,
};
static const uint64_t instructions_61737252_palette[] = {1919, -3, 0x7fffffff, 3, 2, 0xffffffff80000001, -1, -1};
static const struct Array instructions_61737252_arrays[] = {{o2_i32, 2, I32, 'o'}, {0}};
#endif

// From the sketch subtraction_compares.
NOINLINE int64_t instructions_68055851(int64_t x, int64_t y, int64_t z) {
  int64_t d = (uint64_t)x - (uint64_t)y;
  o2_i64[0] = d;
  if (x <= y) {
    o2_i64[1] = z;
    return d;
  }
  return 0;
}
static const uint64_t instructions_68055851_inputs[] = {
    0x73b4bf5aeded6328, 142, 1, 2, 1,
    0x8ef498127298e64c, 48, 3, -12, 2,
    0x733575e000000000, 28, 0x8000000000000000, 0, 0x8000000000000000,
    0x4496d77bc9c829d5, 77, 0x7fffffffffffffff, 0x7fffffffffffffff, 3,
    0x48457ba4e66aebc0, 145, 2, 1, 5,
    0x52e906fb7cf25274, 52, 0xffffffff80000004, 3, 0x8000000000000001,
    0x5d654899998a84b1, 164, 0, 2, 0xeaf49df6fd9e632c,
    0x76f6b1a380000000, 139, 0xf470ccbd4be29d7d, 0xf470ccbd4be29d7d, 0x8000000000000000,
    0xa629161b3933440d, 108, -1, -1, 11,
    0x62462c9ef141416f, 75, -2, 0xd7e4cda11bec2c4a, 2,
    0x7c3ec43c80000000, 57, 0, 0x8000000000000000, 6,
    0x892daef7939053aa, 57, 0, 0, 6,
};
static const uint64_t instructions_68055851_palette[] = {0x7fffffffffffffff, -1, 0x8000000000000000, 0, -1, -2, 0x11fb44b05f2a4315, 2};
static const struct Array instructions_68055851_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};

#if defined ALL
// From the sketch sum_under_low_mask.
NOINLINE uint64_t instructions_11054828(uint64_t x, uint64_t y) {
  uint64_t a = x ^ 896;
  uint64_t t = a - y;
  uint64_t b = t;
  uint64_t t2 = b & 255;
  return t2;
}
static const uint64_t instructions_11054828_inputs[] = {
    129, 0, 1, 0,
    36, 0, 0xa0ffefbcadd8d6ab, 7,
    0, 0, 4, 900,
    1, 0, 897, 0,
    60, 0, 0xe983ed8d311b8abc, 0x8000000000000000,
    255, 0, 896, 1,
    255, 0, -1153, -256,
    119, 0, 0, 9,
    1, 0, 1, 896,
    0, 0, 896, 0,
    158, 0, 0x2d493f82b0d3fb1d, -1,
    122, 0, 0x8000000000000000, 6,
};
#endif

#if defined ALL
// From the sketch sum_under_low_mask.
NOINLINE uint32_t instructions_15913792(uint32_t x, uint32_t y) {
  uint32_t a = x & 4095;
  uint32_t b = a - y;
  return b & 254;
}
static const uint64_t instructions_15913792_inputs[] = {
    134, 0, 0x31d3cf2a, 0x7d488fa4,
    0, 0, 0, 0,
    124, 0, 0x50f6287d, 1,
    254, 0, 1, 2,
    0, 0, 0xfffffffe, 0xfffffffd,
    244, 0, 0x80000000, 11,
    0, 0, 0, 0xffffffff,
    254, 0, 0x7fffffff, 0,
    250, 0, 0xfff020fd, 0xffffff02,
    0, 0, 0xfffffffe, 4094,
    254, 0, 0xffffffff, 0,
    0, 0, 0xfd001, 0,
};
#endif

#if defined ALL
// From the sketch sum_under_low_mask.
NOINLINE uint64_t instructions_49502681(uint64_t x, uint64_t y) {
  uint64_t a = x & 4094;
  uint64_t b = a + y;
  uint64_t t = b & 255;
  return t;
}
static const uint64_t instructions_49502681_inputs[] = {
    252, 0, -1, 4094,
    245, 0, 0xffd001, 0x997e6acd421e19f5,
    0, 0, 0xdf2c2eee3e179881, -2176,
    1, 0, 0xffd000, 513,
    254, 0, 0x7fffffffffffffff, 0x8000000000000000,
    255, 0, 1, -1,
    1, 0, 0xdd40abeebfeaf4b2, -1201,
    0, 0, 0, 0,
    255, 0, 0xffdff, 1,
    0, 0, -4095, 0x8000000000000000,
    3, 0, 0xff003, 1,
    1, 0, 0xfffffffffff00201, 513,
};
#endif

#if defined ALL
// From the sketch sum_under_low_mask.
NOINLINE uint32_t instructions_95978851(uint32_t x, uint32_t y) {
  uint32_t t = x + 768;
  uint32_t a = t;
  uint32_t b = a + y;
  return b & 255;
}
static const uint64_t instructions_95978851_inputs[] = {
    121, 0, 0x1d7f0479, 0,
    254, 0, 0xfffffffe, 65536,
    1, 0, 0xfffffd00, 1,
    255, 0, 0xfffffd01, 0xfffffffe,
    0, 0, 0x86334930, 0x79ccb3d0,
    56, 0, 0xf3f5cd37, 1,
    167, 0, 764, 0xd83668ab,
    255, 0, 0, 767,
    0, 0, 0xfffffd00, 0x80000000,
    253, 0, 767, 0xfffffffe,
    0, 0, 769, 0x2fdff,
    1, 0, 0xffffffff, 0xffff0002,
};
#endif

#if defined ALL
// From the sketch sums_regrouped.
NOINLINE uint32_t instructions_23954450(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = ~y;
  uint32_t b = -z;
  uint32_t c = a + b;
  return c - z;
}
static const uint64_t instructions_23954450_inputs[] = {
    0xffffffee, 0, 20, 21, 0xfffffffe,
    0xfffffffd, 0, 21, 0xfffffffe, 2,
    56, 0, 0xffffffeb, 0xffffffed, 0xffffffed,
    0xffffffd9, 0, 19, 38, 0,
    0x4337e0d9, 0, 0xffffffff, 0, 0x5e640f93,
    0xffffffff, 0, 20, 0xfffffffe, 1,
    0, 0, 19, 1, 0xffffffff,
    0x7ffffffd, 0, 19, 0x80000000, 0x80000001,
    0x922e344d, 0, 8, 0xcf45ee88, 0xcf45ee95,
    0xfffffffe, 0, 20, 0xffffffff, 1,
    0xffffffed, 0, 0xfffffffe, 0xffffffea, 20,
    1, 0, 19, 0xfffffffc, 0x80000001,
};
#endif

#if defined ALL
// From the sketch sums_regrouped.
NOINLINE uint32_t instructions_97018920(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t a = 5 - y;
  uint32_t b = -z;
  uint32_t c = a - b;
  return x + y;
}
static const uint64_t instructions_97018920_inputs[] = {
    0xfffffffd, 0, 0xffffffff, 0xfffffffe, 0xffffffff,
    33, 0, 32, 1, 0x80000000,
    0, 0, 0xfffffffb, 5, 0,
    32, 0, 1, 31, 25,
    0, 0, 0x80000000, 0x80000000, 0xfffffffe,
    1, 0, 1, 0, 0x6a468934,
    10, 0, 5, 5, 1,
    0xd080aa6e, 0, 0xd080aa54, 26, 0xd080aa67,
    0x80000025, 0, 32, 0x80000005, 0x80000000,
    7, 0, 1, 6, 0x6a468934,
    8, 0, 9, 0xffffffff, 6,
    0x7ffffffa, 0, 0xfffffffb, 0x7fffffff, 0,
};
#endif

#if defined ALL
// From the sketch top_bits_compared_past_range.
NOINLINE int32_t instructions_1295768(int64_t x, int64_t y) {
  int64_t a = x >> 60;
  int64_t k = 16;
  return (uint64_t)a < k ? y : 3;
}
static const uint64_t instructions_1295768_inputs[] = {
    3, 0, -1, -3,
    8, 0, 148, 8,
    -1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    -1, 0, 0x2a4d4643f69e15a0, -1,
    3, 0, 0x8000000000000000, 61,
    -2, 0, 5, -2,
    0x7fffffff, 0, 0, 0xffffffff7fffffff,
    0, 0, 0x7ffffffffffffffe, 0x8000000000000000,
    1, 0, 60, 1,
    9, 0, 16, 9,
    3, 0, -148, 0x8000000000000000,
    3, 0, -147, 0x1bdf058818115d79,
};
#endif

#if defined ALL
// From the sketch top_bits_compared_past_range.
NOINLINE int32_t instructions_20552446(uint32_t x, uint32_t y) {
  uint32_t a = x >> 24;
  uint32_t k = 100;
  uint32_t t = (uint32_t)a;
  int32_t t2 = t < k;
  uint32_t t3 = 0;
  if (t2) {
    t3 = y;
  } else {
    t3 = 3;
  }
  return t3;
}
static const uint64_t instructions_20552446_inputs[] = {
    3, 0, 0xd102721b, 32767,
    32768, 0, 25, 32768,
    3, 0, 0x80000008, 7,
    0xffffffff80000004, 0, 0x4d77e7d4, 0x80000004,
    -1, 0, 0, 0xffffffff,
    0x7fffffff, 0, 8, 0x7fffffff,
    0, 0, 4, 0,
    1, 0, 32767, 1,
    0xffffffff80008001, 0, 25, 0x80008001,
    0xffffffff80000000, 0, 7, 0x80000000,
    32769, 0, 32769, 32769,
    8, 0, 1, 8,
};
#endif

#if defined ALL
// From the sketch top_bits_compared_past_range.
NOINLINE int32_t instructions_28977511(int64_t x, int64_t y) {
  int64_t a = x >> 60;
  int64_t k = 21;
  return (uint64_t)a < k ? y : 3;
}
static const uint64_t instructions_28977511_inputs[] = {
    3, 0, -1, -3,
    8, 0, 148, 8,
    -1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    -1, 0, 0x2a4d4643f69e158d, -1,
    3, 0, 0x8000000000000000, 61,
    -4, 0, 0, -4,
    0, 0, 0x7ffffffffffffffe, 0x8000000000000000,
    1, 0, 60, 1,
    1, 0, 59, 0x8000000000000001,
    9, 0, 21, 9,
    3, 0, -148, 0x8000000000000000,
    3, 0, -147, 0x1bdf058818115d79,
};
#endif

#if defined ALL
// From the sketch top_bits_compared_past_range.
NOINLINE int32_t instructions_34270193(int64_t x, int64_t y) {
  int64_t a = x >> 60;
  int64_t k = 8;
  return (uint64_t)a < k ? y : 3;
}
static const uint64_t instructions_34270193_inputs[] = {
    3, 0, -1, -3,
    8, 0, 148, 8,
    -1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    -1, 0, 0x2a4d4643f69e15a0, -1,
    3, 0, 0x8000000000000000, 61,
    -2, 0, 5, -2,
    0x7fffffff, 0, 0, 0xffffffff7fffffff,
    0, 0, 0x7ffffffffffffffe, 0x8000000000000000,
    1, 0, 60, 1,
    0, 0, 148, 0,
    9, 0, 8, 9,
    3, 0, -148, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch top_bits_compared_past_range.
NOINLINE int32_t instructions_37417576(int64_t x, int64_t y) {
  int64_t a = x >> 60;
  int64_t k = 5;
  return (uint64_t)a < k ? y : 3;
}
static const uint64_t instructions_37417576_inputs[] = {
    3, 0, -1, -3,
    8, 0, 148, 8,
    -1, 0, 0x2a4d4643f69e159d, -1,
    3, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    3, 0, 0x8000000000000000, 61,
    -4, 0, 0, -4,
    0, 0, 1, 0,
    1, 0, 60, 1,
    1, 0, 59, 0x8000000000000001,
    0, 0, 0x7fffff6c, 0x8000000000000000,
    9, 0, 5, 9,
    3, 0, -148, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch two_tests_of_one_value.
NOINLINE int32_t instructions_13593032(int32_t x, int32_t y, int32_t z) {
  int32_t t = x < y;
  if (t) {
    o4_i32[0] = 1;
    __asm__ volatile("" ::: "memory");
  } else {
    if ((int8_t)x == z) {
      o4_i32[1] = 2;
      __asm__ volatile("" ::: "memory");
    }
  }
  return 0;
}
static const uint64_t instructions_13593032_inputs[] = {
    0xe72d7e4dae326d0e, 189, 0x7fffffff, -1, -1,
    0xf4f70a42dc2f2f20, 238, 0, 1, 1,
    0x843270c7c2ee7800, 164, 1, 0, 2,
    0x554881644e1ecec9, 214, 0x54c8dbed, 0x54c8dbed, 1,
    0x51b2483c047e4aa1, 50, 0xffffffff80000000, 0xffffffff80000000, 0xffffffff80000001,
    0xc829be478aeb6038, 82, 0x42b19ed0, 0, 0,
    0x51b2483c047e4aa1, 50, -1, -1, -2,
    0x65ac8d1554aadfae, 185, -1024, 2, 0xffffffffc87e990e,
    0xa06c9dd9bf01ea09, 43, 2, -2, -1,
    0x9798dfc8aa6f739f, 106, 3, 3, 5,
    0xefc5a1a9898fb61, 238, 0, 0xffffffff80000001, 1,
    0xa296a6d1e46a4339, 189, 0, -1, -1,
};
static const uint64_t instructions_13593032_palette[] = {0x80000000, 0x36801822, 0xcbb99969, 1024, 0x7fffffff, -1, 0, -3};
static const struct Array instructions_13593032_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

// From the sketch two_tests_of_one_value.
NOINLINE int32_t instructions_26802257(int32_t x, int32_t y, int32_t z) {
  if (x > 5) {
    o4_i32[0] = 1;
    __asm__ volatile("" ::: "memory");
  } else {
    if (x != 5) {
      o4_i32[1] = 2;
      __asm__ volatile("" ::: "memory");
    }
  }
  return 0;
}
static const uint64_t instructions_26802257_inputs[] = {
    0xc493bd10d679dfb5, 91, 1, 0, 5,
    0xb8a10c9c31f0bb9e, 224, 9, 0, 0x2eeeca43,
    0x6d341e9d6e9ca1ab, 64, -11, 0x7fffffff, -1,
    0x622b3f148ce35e60, 205, 5, 10, 0,
    0x48184e4027e76b28, 132, 2, 1, 0x22ef1d3d,
    0x536436d7fe94ea9e, 193, 0, 2, 2,
    0x98ac6ffea6410f8f, 219, -1, -2, 0xffffffff80000001,
    0xef26a236c825918c, 85, 0xffffffffd9dc7b34, 6, -2,
    0x25898af1aaec20d7, 10, 0x7fffffff, 0x7fffffff, 0xffffffff80000000,
    0xc493bd10d679dfb5, 91, 0xffffffff80000000, 0, 5,
    0xd1ded4e9429842f5, 233, 2, 0x7fffffff, 5,
    0xd9e26675421409ce, 163, 0xffffffff8d6ef490, 0x2aaf5e56, 10,
};
static const uint64_t instructions_26802257_palette[] = {0x7fffffff, 0xffffffff80000000, 1, 0x7ffffffe, 0xffffffff80000000, 1, 0x7fffffff, 2};
static const struct Array instructions_26802257_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};

#if defined ALL
// From the sketch two_tests_of_one_value.
NOINLINE int32_t instructions_64617195(int32_t x, int32_t y, int32_t z) {
  if (x < 0) {
    o4_i32[0] = 1;
    __asm__ volatile("" ::: "memory");
  } else {
    if (z == 0) {
      o4_i32[1] = 2;
      __asm__ volatile("" ::: "memory");
    }
  }
  return 0;
}
static const uint64_t instructions_64617195_inputs[] = {
    0x9af0c537190ae37a, 210, 221, 0, 0,
    0xad46fd85787d8879, 14, -2, 0xffffffffe418e457, 0x579fa434,
    0x78b380fd4e98105f, 75, 0, -221, 1,
    0x826e2db04b85cfde, 17, 1, 7, 2,
    0x3632deebe66aebc0, 155, 0x7fffffff, 0xffffffff80000000, 0xffffffffa3b21b6d,
    0, 59, 0x7ffffffe, 3, 3,
    0xe10d7e26236976d, 169, -1, 0x724ce453, 0x7ffffffe,
    0x20e435877ad0c1a7, 203, 0, 1, -1,
    0xb8a10c9c31f0bb9e, 26, 0, 9, 0xffffffff80000000,
    0xb9b5223865a22f88, 174, -3, 0xffffffffdaa8bd33, 0x8dbf337,
    0xdcbdc25ff91de156, 88, 0xffffffff80000000, 0xffffffff80000000, 0,
    0x45faf3f63e9d04ed, 150, 0, -223, 0x7fffffff,
};
static const uint64_t instructions_64617195_palette[] = {0x90e6f3cd, -3, 0x80000000, -1, 1, 0, 0, 1};
static const struct Array instructions_64617195_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch two_valued_compared.
NOINLINE uint32_t instructions_15543624(uint32_t x) {
  uint32_t t = x >> 31;
  uint32_t a = t;
  return a >= 8;
}
static const uint64_t instructions_15543624_inputs[] = {
    0, 0, 0x1ea4ce78,
    0, 0, 0x8131ebb5,
    0, 0, 0x7fffffff,
    0, 0, 5,
    0, 0, 0,
    0, 0, 0xfffffffe,
    0, 0, 1,
    0, 0, 0xffffffff,
    0, 0, 0x80000000,
    0, 0, 71,
    0, 0, 70,
    0, 0, 0xfffffff9,
};
#endif

// From the sketch two_valued_compared.
NOINLINE int32_t instructions_15688007(int32_t x) {
  int32_t t = x >> 31;
  int32_t a = t;
  int32_t t2 = a <= 0;
  return t2;
}
static const uint64_t instructions_15688007_inputs[] = {
    1, 0, -1,
    1, 0, 1,
    1, 0, 0xffffffff80000000,
    1, 0, 0x7fffffff,
    1, 0, 0x33bc7031,
    1, 0, 32,
    1, 0, -2,
    1, 0, 0,
    1, 0, 0xffffffff80000001,
    1, 0, 30,
    1, 0, 0xffffffffd0adf466,
    1, 0, 0x2f520b9b,
};

#if defined ALL
// From the sketch two_valued_compared.
NOINLINE uint32_t instructions_58244459(uint32_t x) {
  int32_t t = (int32_t)x;
  int32_t t2 = t >> 31;
  uint32_t a = t2;
  int32_t t3 = a == -1;
  return t3;
}
static const uint64_t instructions_58244459_inputs[] = {
    0, 0, 0x3d839850,
    1, 0, 0x80000000,
    1, 0, 0xfffffffe,
    1, 0, 0x80000001,
    0, 0, 0,
    1, 0, 0xffffffff,
    0, 0, 1,
    0, 0, 31,
    0, 0, 0x7fffffff,
    0, 0, 2,
    1, 0, 0xea5bb624,
    1, 0, 0xe3b84411,
};
#endif

#if defined ALL
// From the sketch two_valued_compared.
NOINLINE int32_t instructions_88059634(int32_t x) {
  int32_t a = (int8_t)x << 31;
  return a < 1;
}
static const uint64_t instructions_88059634_inputs[] = {
    1, 0, 0,
    1, 0, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch two_valued_compared.
NOINLINE uint32_t instructions_90325245(uint32_t x) {
  uint32_t a = x & 1;
  return a > 8;
}
static const uint64_t instructions_90325245_inputs[] = {
    0, 0, 0,
    0, 0, 7,
    0, 0, 0x6fb4c04,
    0, 0, 1,
    0, 0, 0xffffffff,
    0, 0, 0xffffffb9,
    0, 0, 0xbc876a14,
    0, 0, 0x80000000,
    0, 0, 4,
    0, 0, 70,
    0, 0, 72,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch unequal_or_other.
NOINLINE uint64_t instructions_23825450(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t r = x;
  uint64_t s = z;
  int32_t t = x == 0;
  if (t)
    r = s;
  return r;
}
static const uint64_t instructions_23825450_inputs[] = {
    0xd3f18ee665d4ebb7, 0, 0, 0, 0xd3f18ee665d4ebb7,
    117, 0, 117, 1, 0,
    1, 0, 1, 0x8000000000000000, -1,
    -2, 0, -2, 117, 116,
    -1, 0, -1, 118, 7,
    4, 0, 4, 5, 1,
    0, 0, 0, 8, 0,
    0xd3f18ee5e5d4ebb6, 0, 0, 0, 0xd3f18ee5e5d4ebb6,
    0x98ebb0002f296c73, 0, 0x98ebb0002f296c73, 116, -117,
    1, 0, 1, 0, 0x8000000000000000,
    4, 0, 0, 118, 4,
    -1, 0, 0, 1, -1,
};
#endif

#if defined ALL
// From the sketch unequal_or_other.
NOINLINE int64_t instructions_25788197(int64_t x, int64_t y, int64_t z) {
  int64_t r = 5;
  int64_t s = x;
  if (x != 5)
    r = s;
  return r;
}
static const uint64_t instructions_25788197_inputs[] = {
    1, 0, 1, -1, 9,
    0x8000000000000000, 0, 0x8000000000000000, 0x3ffffffffffffc, 0x7fffffffffffffff,
    4, 0, 4, 0xb502a17259d25803, 28,
    29, 0, 29, 28, 30,
    -24, 0, -24, -24, 5,
    0xeb7075511b66dd31, 0, 0xeb7075511b66dd31, -5, 7,
    -1, 0, -1, 29, -24,
    0, 0, 0, 0, 0x8000000000000001,
    5, 0, 5, 1, -1,
    6, 0, 6, -2, 0x677cb313cd0d96d,
    1, 0, 1, 0x593da9acc866a589, 0x593da9acc866a58a,
    0x2fda855dbd1b3145, 0, 0x2fda855dbd1b3145, 6, 1,
};
#endif

#if defined ALL
// From the sketch unequal_or_other.
NOINLINE uint32_t instructions_39757727(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = z;
  uint32_t s = 5;
  if (x == 5)
    r = s;
  return r;
}
static const uint64_t instructions_39757727_inputs[] = {
    5, 0, 5, 0x3ffffff, 9,
    160, 0, 0xc7064c74, 4, 160,
    0x7fffffff, 0, 0, 0xffffffff, 0x7fffffff,
    1, 0, 1, 7, 1,
    0xfffffffe, 0, 4, 0x3fffffd, 0xfffffffe,
    0xffffffff, 0, 0xfffffffd, 0, 0xffffffff,
    0, 0, 1, 0xfffffffd, 0,
    0x80000003, 0, 160, 6, 0x80000003,
    6, 0, 6, 5, 6,
    161, 0, 0xffffffff, 0xe320118d, 161,
    6, 0, 1, 0xffffffff, 6,
    2, 0, 160, 6, 2,
};
#endif

// From the sketch unused_bits_dropped.
NOINLINE uint32_t instructions_99861520(uint32_t x, uint32_t y) {
  uint32_t t = x & 1;
  uint32_t a = t;
  uint32_t b = 254 - a;
  return b & 1;
}
static const uint64_t instructions_99861520_inputs[] = {
    0, 0, 0x80000000, 64517,
    1, 0, 0xfffffffd, 0,
    1, 0, 255, 254,
    0, 0, 64516, 5,
    0, 0, 0xfffffffe, 0xffffffff,
    0, 0, 0, 253,
    1, 0, 1, 507,
    1, 0, 0x62461759, 507,
    0, 0, 64516, 6,
    0, 0, 6, 6,
    0, 0, 0xfd4f54c2, 0xffffffff,
    0, 0, 0xa4c3415e, 2,
};

#if defined ALL
// From the sketch value_moved_past_store.
NOINLINE int16_t instructions_41443068(int16_t *p, int16_t x, int16_t y) {
  int16_t v = p[0] ^ x;
  int32_t t = v | 6;
  int16_t w = t;
  b4_i16[0] = y;
  p[0] = v | x;
  return v;
}
static const uint64_t instructions_41443068_inputs[] = {
    0x1a5484770d606d60, 54, 1, 5, 0,
    0xd45e9e823922f7b6, 126, 1, 64, 6,
    0xe5dfc6f9f47ab113, 33, 1, 32767, -1,
    0x9a5d51176c0476a6, 80, 1, -1, -32768,
    0x755be8f2eb9b73bf, 57, 3, 27414, 63,
    0xdd794d11f5a66af5, 205, 2, -6, -6,
    0xb0ad298393625c48, 214, 1, 20378, 32767,
    0x967417cccfc6a88f, 56, 2, -3, 1,
    0xe75802558dc390c3, 69, 2, 0, 10163,
    0xb1ced07c91287b85, 165, 0, 1, 6,
    0x377cbf0d68b68155, 76, 0, -32768, 28899,
    0xb5010bc79bcfcc13, 125, 0, 32767, 4,
};
static const uint64_t instructions_41443068_palette[] = {5, 6, -1, 0, -3, 0, 1, -32767};
static const struct Array instructions_41443068_arrays[] = {{a4_i16, 4, I16, 'a'}, {b4_i16, 4, I16, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch value_moved_past_store.
NOINLINE uint8_t instructions_58533702(uint8_t *p, uint8_t x, uint8_t y) {
  uint8_t v = p[0];
  int32_t t = v & 6;
  uint8_t w = t;
  a4_u8[1] = y;
  int32_t t2 = v | x;
  a4_u8[1] = t2;
  return v;
}
static const uint64_t instructions_58533702_inputs[] = {
    0xfcac0cfa8480f321, 194, 0, 250, 92,
    0x865d4c98f0932d3b, 125, 2, 0, 0,
    0x1923e9f6f6b1a380, 164, 0, 128, 136,
    0x59f5c154074b0946, 70, 0, 8, 3,
    0xacf8b354a2b470c2, 145, 3, 255, 255,
    0xd1fc33b5824a2054, 129, 3, 1, 6,
    0x77ae98212b7b81b0, 166, 1, 1, 87,
    0xf91f8171a264bc23, 225, 3, 3, 128,
    0x9bfccacd7ac7a8cd, 170, 0, 193, 74,
    0x99453f6fd2ac8c96, 159, 1, 94, 133,
    0x1e6af87dc64d78ca, 93, 2, 254, 0,
    0x9934db9c06767d34, 234, 2, 6, 255,
};
static const uint64_t instructions_58533702_palette[] = {0, -1, 255, 0, -2, 7, -1, -3};
static const struct Array instructions_58533702_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch variable_shift_narrowed.
NOINLINE uint32_t instructions_61363899(uint64_t x, uint32_t y, uint8_t n) {
  int32_t k = n & 63;
  uint64_t t = x << k;
  uint64_t a = t;
  uint32_t b = a;
  uint32_t t2 = b - y;
  return t2;
}
static const uint64_t instructions_61363899_inputs[] = {
    0, 0, 0x8000000000000001, 0, 32,
    0xffffff7f, 0, -1, 1, 7,
    0x80000000, 0, 1, 0x80000000, 63,
    0xfffffffe, 0, 0x8000000000000000, 2, 32,
    0xffffffff, 0, 8, 0x80001, 16,
    1, 0, 0xffffffff, 0xfffffdff, 9,
    0x75ce4134, 0, -2, 0x8a2fbecc, 16,
    513, 0, 1, 0xffffffff, 9,
    0x7ffffffc, 0, 0x7fffffffffffffff, 4, 31,
    0x929a97bb, 0, 0, 0x6d656845, 17,
    2304, 0, 9, 0, 8,
    0, 0, 0xffffffff, 0x80000000, 31,
};
#endif

#if defined ALL
// From the sketch variable_shift_narrowed.
NOINLINE uint16_t instructions_74244097(uint64_t x, uint16_t y, uint8_t n) {
  int32_t k = n & 15;
  uint64_t a = x << k;
  uint16_t b = a;
  return b & y;
}
static const uint64_t instructions_74244097_inputs[] = {
    0, 0, 10, 11, 63,
    10, 0, 11, 65534, 16,
    0, 0, -224, 5, 1,
    0, 0, -1, 0, 16,
    0, 0, 9, 226, 8,
    0, 0, 0x8000000000000000, 53495, 9,
    32768, 0, 0x7fffffffffffffff, 65534, 31,
    32768, 0, 0xe6231d1e4da5b506, 32768, 0,
    0, 0, 1, 226, 31,
    0, 0, 0, 16, 31,
    32768, 0, -225, 65311, 15,
    30, 0, 15, 65535, 1,
};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch wide_constant_vector_part.
NOINLINE uint64_t instructions_46633123(uint8_t x) {
  u8x16 v = {0, 2, 4, 7};
  u64x2 w = (u64x2)v;
  uint64_t t = w[1] + x;
  return t;
}
static const uint64_t instructions_46633123_inputs[] = {
    6, 0, 6,
    0, 0, 0,
    1, 0, 1,
    255, 0, 255,
    127, 0, 127,
    3, 0, 3,
    254, 0, 254,
    239, 0, 239,
    128, 0, 128,
    92, 0, 92,
    94, 0, 94,
    5, 0, 5,
};
#endif

#if defined ALL
// From the sketch wide_shift_narrowed.
NOINLINE int32_t instructions_24980900(int32_t x) {
  int32_t a = x;
  int32_t b = a << 31;
  o2_i32[0] = b;
  return 0;
}
static const uint64_t instructions_24980900_inputs[] = {
    0x9d67792abb212bf4, 36, 0,
    0x6c3247d3eded6347, 159, 0,
    0xb660c1c72ecbf9aa, 50, 0,
    0xcadfd1f9877492b5, 106, 0,
    0x1e9221fba4253972, 224, 0,
    0x5fe2e503dde4139b, 228, 0,
    0x279b705824253972, 21, 0,
    0x6c3247d3eded6347, 123, 0,
};
static const uint64_t instructions_24980900_palette[] = {0xd47e2a06, 9, 0, -960, -960, 0x7ffffffe, -29, 0x7fffffff};
static const struct Array instructions_24980900_arrays[] = {{o2_i32, 2, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_shift_narrowed.
NOINLINE int32_t instructions_39433886(uint8_t x) {
  unsigned __int128 a = x;
  unsigned __int128 t = a >> 3;
  unsigned __int128 b = t;
  o2_u8[0] = b;
  return 0;
}
static const uint64_t instructions_39433886_inputs[] = {
    0xe976e93c245b24e, 103, 9,
    0x23f6b6bcf90528f9, 232, 254,
    0x6c3247d3eded6347, 185, 0,
    0xda003fc6d31e6856, 100, 128,
    0x817eb49e35adb9e4, 75, 1,
    0x76124be7173386a7, 211, 255,
    0xa26526bfd4584f07, 101, 8,
    0x423b223b7d48625e, 95, 127,
    0x76124be7173386a7, 47, 253,
    0xca340d1bd765fcb2, 44, 25,
    0xe976e93c245b24e, 7, 9,
    0x1923e9f6f6b1a380, 217, 0,
};
static const uint64_t instructions_39433886_palette[] = {128, 127, 0, 7, 7, 3, -3, 1};
static const struct Array instructions_39433886_arrays[] = {{o2_u8, 2, U8, 'o'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return instructions_39884236(in[0], in[1]);
#endif
#if defined ALL
  case 1: return instructions_44261827(in[0], in[1]);
#endif
#if defined ALL
  case 2: return instructions_86737657(in[0], in[1]);
#endif
#if defined ALL
  case 3: return instructions_24413288(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 4: return instructions_38796542(in[0], in[1], in[2]);
#endif
  case 5: return instructions_7775828(in[0], in[1], in[2]);
#if defined ALL
  case 6: return instructions_8996028(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 7: return instructions_18310048(in[0]);
#endif
#if defined ALL
  case 8: return instructions_34483510(in[0]);
#endif
#if defined ALL
  case 9: return instructions_38688057(in[0]);
#endif
#if defined ALL
  case 10: return instructions_9447342(in[0]);
#endif
#if defined ALL
  case 11: return instructions_25992211(in[0], in[1]);
#endif
#if defined ALL
  case 12: return instructions_37496643(in[0]);
#endif
#if defined ALL
  case 13: return instructions_4184194(in[0], in[1]);
#endif
#if defined ALL
  case 14: return instructions_58367625(in[0], in[1]);
#endif
  case 15: return instructions_67588230(in[0], in[1]);
#if defined ALL
  case 16: return instructions_81729578(in[0], in[1]);
#endif
#if defined ALL
  case 17: return instructions_17086609(in[0], in[1]);
#endif
#if defined ALL
  case 18: return instructions_63398443(in[0], in[1]);
#endif
#if defined ALL
  case 19: return instructions_64412594(in[0], in[1]);
#endif
#if defined ALL
  case 20: return instructions_1670854(in[0]);
#endif
#if defined ALL
  case 21: return instructions_76757302(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 22: return instructions_27126747(in[0]);
#endif
#if defined ALL
  case 23: return instructions_10008370(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 24: return instructions_27155217(in[0], in[1]);
#endif
#if defined ALL
  case 25: return instructions_68074667(in[0], in[1]);
#endif
#if defined ALL
  case 26: return instructions_17077149(in[0], in[1]);
#endif
#if defined ALL
  case 27: return instructions_24309003(in[0], in[1]);
#endif
#if defined ALL
  case 28: return instructions_4185363(in[0], in[1]);
#endif
#if defined ALL
  case 29: return instructions_57205989(in[0]);
#endif
#if defined ALL
  case 30: return instructions_74639128(in[0], in[1]);
#endif
#if defined ALL
  case 31: return instructions_86027009(in[0], in[1]);
#endif
#if defined ALL
  case 32: return instructions_91730338(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 33: return Digest_u128(instructions_16200349(instructions_16200349_argument0[in[0]], instructions_16200349_argument1[in[1]], in[2]));
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 34: return Digest_u128(instructions_58290727(instructions_58290727_argument0[in[0]], instructions_58290727_argument1[in[1]], in[2]));
#endif
#if defined ALL
  case 35: return instructions_25106999(in[0], in[1]);
#endif
  case 36: return instructions_31288376(in[0], in[1]);
#if defined ALL
  case 37: return instructions_48888859(in[0], in[1]);
#endif
#if defined ALL
  case 38: return instructions_50106388(in[0], in[1]);
#endif
#if defined ALL
  case 39: return instructions_74580365(in[0], in[1]);
#endif
#if defined ALL
  case 40: return instructions_890993(in[0], in[1]);
#endif
#if defined ALL
  case 41: return instructions_19587621(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 42: return instructions_34032671(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 43: return instructions_37756476(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 44: return instructions_86706182(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 45: return instructions_69410245(in[0], in[1]);
#endif
#if defined ALL
  case 46: return instructions_86757616(in[0], in[1]);
#endif
#if defined ALL
  case 47: return instructions_86894079(in[0], in[1]);
#endif
#if defined __GNUC__
  case 48: return instructions_46123973(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 49: return instructions_95049471(in[0], in[1]);
#endif
#if defined ALL
  case 50: return instructions_22192356(in[0], in[1], in[2]);
#endif
  case 51: return instructions_71756126(in[0], in[1], in[2]);
#if defined ALL
  case 52: return instructions_17245723(in[0], in[1]);
#endif
#if defined ALL
  case 53: return instructions_2818955(in[0], in[1]);
#endif
#if defined ALL
  case 54: return instructions_97836429(in[0], in[1]);
#endif
  case 55: return instructions_11134503(in[0], in[1], in[2]);
#if defined ALL
  case 56: return instructions_16201512(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 57: return instructions_6129007(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 58: return instructions_73581060(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 59: return instructions_88943166(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 60: return instructions_1914088(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 61: return instructions_4039686(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 62: return instructions_62673101(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 63: return instructions_85516398(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 64: return instructions_87741025(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 65: return instructions_55667896(in[0], in[1]);
#endif
#if defined ALL
  case 66: return instructions_96193666(in[0], in[1]);
#endif
#if defined ALL
  case 67: return instructions_14042332(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 68: return instructions_4823435(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 69: return instructions_51832422(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 70: return instructions_5668716(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 71: return instructions_86398975(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 72: return instructions_90408944(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 73: return instructions_9299836(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 74: return instructions_14034761(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 75: return instructions_56650099(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 76: return instructions_22094413(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 77: return instructions_26822254(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 78: return instructions_71142007(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 79: return instructions_27808291(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 80: return instructions_79862297(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 81: return instructions_10095134(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 82: return instructions_18487431(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 83: return instructions_1931973(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 84: return instructions_95013521(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 85: return instructions_98193672(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 86: return instructions_22271971(in[0], in[1], in[2]);
#endif
  case 87: return instructions_75439098(in[0], in[1], in[2]);
#if defined ALL
  case 88: return instructions_83887093(in[0], in[1], in[2]);
#endif
  case 89: return instructions_8647961(in[0], in[1], in[2]);
#if defined ALL
  case 90: return instructions_97785689(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 91: return instructions_20084015(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 92: return instructions_2771987(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 93: return instructions_33922709(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 94: return instructions_98982659(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 95: return instructions_50783770(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 96: return instructions_88737952(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 97: return instructions_95679526(in[0]);
#endif
#if defined ALL
  case 98: return instructions_48559635(in[0]);
#endif
#if defined ALL
  case 99: return instructions_39421431(in[0]);
#endif
#if defined ALL
  case 100: return instructions_53874381(in[0]);
#endif
#if defined ALL
  case 101: return instructions_47300578(in[0]);
#endif
#if defined ALL
  case 102: return instructions_64775896(in[0]);
#endif
#if defined ALL
  case 103: return instructions_10050346(in[0]);
#endif
#if defined ALL
  case 104: return instructions_87129360(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 105: return instructions_36171204(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 106: return instructions_38925032(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 107: return instructions_39395787(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 108: return instructions_4578260(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 109: return instructions_484886(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 110: return instructions_87699933(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 111: return instructions_87875026(in[0], in[1]);
#endif
#if defined ALL
  case 112: return instructions_30596183(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 113: return Digest_u128(instructions_69565933(instructions_69565933_argument0[in[0]], instructions_69565933_argument1[in[1]], in[2]));
#endif
#if defined ALL
  case 114: return instructions_40048779(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 115: return instructions_57114673(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 116: return instructions_77986216(in[0], in[1], in[2]);
#endif
  case 117: return instructions_32651561(in[0], in[1]);
#if defined ALL
  case 118: return instructions_70956223(in[0], in[1]);
#endif
#if defined ALL
  case 119: return instructions_78366640(in[0], in[1]);
#endif
#if defined ALL
  case 120: return instructions_9530236(in[0], in[1]);
#endif
#if defined ALL
  case 121: return instructions_29719349(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 122: return instructions_33959190(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 123: return instructions_82884396(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 124: return instructions_18992757(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 125: return instructions_61116111(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 126: return instructions_51701406(in[0]);
#endif
#if defined ALL
  case 127: return instructions_98013732(in[0]);
#endif
#if defined ALL
  case 128: return instructions_24905589(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 129: return instructions_28710380(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 130: return instructions_74502351(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 131: return instructions_15997973(in[0]);
#endif
#if defined ALL
  case 132: return instructions_62310063(in[0]);
#endif
#if defined ALL
  case 133: return instructions_16890191(in[0], in[1]);
#endif
#if defined ALL
  case 134: return instructions_30827253(in[0], in[1]);
#endif
#if defined ALL
  case 135: return instructions_51690795(in[0]);
#endif
#if defined ALL
  case 136: return instructions_80159712(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 137: return instructions_8471582(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 138: return instructions_44072906(in[0]);
#endif
#if defined ALL
  case 139: return instructions_31373246(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 140: return instructions_16173673(in[0]);
#endif
#if defined ALL
  case 141: return instructions_63036044(in[0], in[1]);
#endif
#if defined ALL
  case 142: return instructions_70775865(in[0], in[1]);
#endif
#if defined ALL
  case 143: return instructions_75793974(in[0], in[1]);
#endif
#if defined ALL
  case 144: return instructions_19636973(in[0], in[1]);
#endif
#if defined ALL
  case 145: return instructions_60589143(in[0], in[1]);
#endif
#if defined ALL
  case 146: return instructions_13666723(in[0], in[1]);
#endif
#if defined ALL
  case 147: return instructions_52669721(in[0], in[1]);
#endif
#if defined ALL
  case 148: return instructions_99960250(in[0], in[1]);
#endif
  case 149: return instructions_19784808(in[0], in[1]);
#if defined ALL
  case 150: return instructions_20345585(in[0], in[1]);
#endif
#if defined ALL
  case 151: return instructions_58291275(in[0], in[1]);
#endif
#if defined ALL
  case 152: return instructions_92169682(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 153: return instructions_47167078(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 154: return instructions_96116828(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 155: return instructions_84381260(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 156: return instructions_66911385(in[0]);
#endif
#if defined ALL
  case 157: return instructions_80881187(in[0]);
#endif
#if defined ALL
  case 158: return instructions_14757283(in[0], in[1]);
#endif
#if defined ALL
  case 159: return instructions_42148124(in[0]);
#endif
#if defined ALL
  case 160: return instructions_81477045(in[0], in[1]);
#endif
#if defined ALL
  case 161: return instructions_95955087(in[0], in[1]);
#endif
#if defined ALL
  case 162: return instructions_13290368(a4_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 163: return instructions_54234426(a4_i32 + in[0], in[1]);
#endif
#if defined ALL
  case 164: return instructions_14458667(in[0]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 165: return instructions_27074667(instructions_27074667_argument0[in[0]], in[1]);
#endif
#if defined ALL
  case 166: return instructions_66420817(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 167: return instructions_2263326(instructions_2263326_argument0[in[0]], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 168: return instructions_33917473(instructions_33917473_argument0[in[0]], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 169: return instructions_42226990(instructions_42226990_argument0[in[0]], in[1]);
#endif
#if defined ALL
  case 170: return instructions_12731555(in[0]);
#endif
#if defined ALL
  case 171: return instructions_54149738(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 172: return instructions_5631312(in[0], in[1], in[2]);
#endif
  case 173: return instructions_99302854(in[0], in[1], in[2]);
#if defined ALL
  case 174: return instructions_60785479(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 175: return instructions_74722813(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 176: return instructions_33455720(in[0], in[1]);
#endif
#if defined ALL
  case 177: return instructions_49375442(in[0], in[1]);
#endif
#if defined ALL
  case 178: return instructions_28821614(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 179: return instructions_33216247(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 180: return instructions_79466964(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 181: return instructions_70415597(in[0], in[1]);
#endif
#if defined ALL
  case 182: return instructions_83165271(in[0], in[1]);
#endif
#if defined ALL
  case 183: return instructions_14427890(in[0], in[1]);
#endif
#if defined ALL
  case 184: return instructions_17453565(in[0], in[1]);
#endif
#if defined ALL
  case 185: return instructions_21651556(in[0], in[1]);
#endif
#if defined ALL
  case 186: return instructions_21802347(in[0], in[1]);
#endif
#if defined ALL
  case 187: return instructions_4688315(in[0], in[1]);
#endif
#if defined ALL
  case 188: return instructions_62702302(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 189: return instructions_2311379(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 190: return instructions_51881246(in[0]);
#endif
#if defined ALL
  case 191: return instructions_44838902(in[0], in[1]);
#endif
#if defined ALL
  case 192: return instructions_18900044(in[0]);
#endif
#if defined ALL
  case 193: return instructions_57902838(in[0]);
#endif
#if defined ALL
  case 194: return instructions_15333987(in[0], in[1]);
#endif
#if defined ALL
  case 195: return instructions_36874613(in[0], in[1]);
#endif
#if defined ALL
  case 196: return instructions_39138938(in[0], in[1]);
#endif
#if defined ALL
  case 197: return instructions_85930831(in[0], in[1]);
#endif
#if defined ALL
  case 198: return instructions_89726450(in[0], in[1]);
#endif
#if defined ALL
  case 199: return instructions_90300480(in[0], in[1]);
#endif
#if defined ALL
  case 200: return instructions_1426071(in[0]);
#endif
#if defined ALL
  case 201: return instructions_15961707(in[0]);
#endif
#if defined ALL
  case 202: return instructions_3558647(in[0]);
#endif
#if defined ALL
  case 203: return instructions_57007176(in[0]);
#endif
#if defined ALL
  case 204: return instructions_64268359(in[0]);
#endif
#if defined ALL
  case 205: return instructions_6759501(in[0]);
#endif
#if defined ALL
  case 206: return instructions_86221278(in[0]);
#endif
#if defined ALL
  case 207: return instructions_90590673(in[0]);
#endif
#if defined ALL
  case 208: return instructions_19976493(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 209: return instructions_67337367(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 210: return instructions_26393648(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 211: return instructions_40840511(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 212: return instructions_74068902(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 213: return instructions_8009320(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 214: return instructions_5379048(in[0], in[1]);
#endif
#if defined ALL
  case 215: return instructions_96411931(in[0], in[1]);
#endif
#if defined ALL
  case 216: return instructions_20757214(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 217: return instructions_25805777(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 218: return instructions_61809149(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 219: return instructions_7023571(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 220: return instructions_77204423(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 221: return instructions_93822152(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 222: return instructions_10312974(in[0], in[1]);
#endif
#if defined ALL
  case 223: return instructions_49823540(in[0], in[1]);
#endif
#if defined ALL
  case 224: return instructions_5568320(in[0], in[1], in[2]);
#endif
  case 225: return instructions_67693443(in[0], in[1], in[2]);
#if defined ALL
  case 226: return instructions_80442681(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 227: return instructions_81473434(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 228: return instructions_83429174(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 229: return instructions_85580693(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 230: return instructions_53103763(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 231: return instructions_94186537(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 232: return instructions_11670639(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 233: return instructions_25640405(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 234: return instructions_53746422(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 235: return instructions_19021939(in[0], in[1]);
#endif
#if defined ALL
  case 236: return instructions_2332205(in[0], in[1]);
#endif
#if defined ALL
  case 237: return instructions_60249030(in[0], in[1]);
#endif
#if defined ALL
  case 238: return instructions_61153481(in[0], in[1]);
#endif
#if defined ALL
  case 239: return instructions_90490207(in[0], in[1]);
#endif
#if defined ALL
  case 240: return instructions_9779991(in[0], in[1]);
#endif
#if defined ALL
  case 241: return instructions_67292934(in[0]);
#endif
#if defined ALL
  case 242: return instructions_7333035(in[0]);
#endif
#if defined ALL
  case 243: return instructions_13233559(in[0], in[1]);
#endif
#if defined ALL
  case 244: return instructions_15854132(in[0], in[1]);
#endif
#if defined ALL
  case 245: return instructions_52719789(in[0], in[1]);
#endif
#if defined ALL
  case 246: return instructions_89373909(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 247: return instructions_32902913(in[0], in[1]);
#endif
#if defined ALL
  case 248: return instructions_74895547(in[0], in[1]);
#endif
#if defined ALL
  case 249: return instructions_49296246(in[0]);
#endif
#if defined ALL
  case 250: return instructions_62186837(in[0]);
#endif
#if defined ALL
  case 251: return instructions_63266508(in[0]);
#endif
#if defined ALL
  case 252: return instructions_67623341(in[0]);
#endif
#if defined ALL
  case 253: return instructions_68496802(in[0]);
#endif
#if defined ALL
  case 254: return instructions_84689175(in[0]);
#endif
#if defined ALL
  case 255: return instructions_20765817(in[0]);
#endif
#if defined ALL
  case 256: return instructions_59727555(in[0]);
#endif
#if defined ALL
  case 257: return instructions_25820706(in[0]);
#endif
#if defined ALL
  case 258: return instructions_97164952(in[0]);
#endif
#if defined ALL
  case 259: return instructions_48266328(in[0]);
#endif
  case 260: return instructions_58852951(in[0]);
#if defined ALL
  case 261: return instructions_7736638(in[0]);
#endif
#if defined ALL
  case 262: return instructions_80347086(in[0]);
#endif
#if defined ALL
  case 263: return instructions_81259969(in[0]);
#endif
#if defined ALL
  case 264: return instructions_98779897(in[0]);
#endif
#if defined ALL
  case 265: return instructions_6466763(in[0]);
#endif
  case 266: return instructions_64815131(in[0]);
#if defined ALL
  case 267: return instructions_97088066(in[0]);
#endif
  case 268: return instructions_21271787(in[0]);
#if defined ALL
  case 269: return instructions_38714833(in[0]);
#endif
#if defined ALL
  case 270: return instructions_15707042(in[0]);
#endif
#if defined ALL
  case 271: return instructions_29668888(in[0]);
#endif
#if defined ALL
  case 272: return instructions_25375202(in[0]);
#endif
#if defined ALL
  case 273: return instructions_64369752(in[0]);
#endif
#if defined ALL
  case 274: return instructions_21444704(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 275: return instructions_97588665(in[0]);
#endif
#if defined ALL
  case 276: return instructions_3494895(in[0], in[1]);
#endif
#if defined ALL
  case 277: return instructions_59880079(in[0], in[1]);
#endif
#if defined ALL
  case 278: return instructions_77663810(in[0], in[1]);
#endif
#if defined ALL
  case 279: return instructions_18749375(in[0]);
#endif
#if defined ALL
  case 280: return instructions_49506058(in[0]);
#endif
#if defined ALL
  case 281: return instructions_57744133(in[0]);
#endif
#if defined ALL
  case 282: return instructions_20012231(in[0]);
#endif
#if defined ALL
  case 283: return instructions_58851453(in[0]);
#endif
#if defined ALL
  case 284: return instructions_47933395(in[0], in[1]);
#endif
#if defined ALL
  case 285: return instructions_99979241(in[0], in[1]);
#endif
#if defined ALL
  case 286: return instructions_17301884(in[0], in[1]);
#endif
  case 287: return instructions_92848838(in[0], in[1]);
#if defined ALL
  case 288: return instructions_52683518(in[0], in[1]);
#endif
#if defined ALL
  case 289: return instructions_5334489(in[0], in[1]);
#endif
#if defined ALL
  case 290: return instructions_59116785(in[0], in[1]);
#endif
#if defined ALL
  case 291: return instructions_62200274(in[0], in[1]);
#endif
#if defined ALL
  case 292: return instructions_68079044(in[0], in[1]);
#endif
#if defined ALL
  case 293: return instructions_90499431(in[0], in[1]);
#endif
#if defined ALL
  case 294: return instructions_15529725(in[0], in[1]);
#endif
#if defined ALL
  case 295: return instructions_41414600(in[0], in[1]);
#endif
#if defined ALL
  case 296: return instructions_59054023(in[0], in[1]);
#endif
#if defined ALL
  case 297: return instructions_10434367(in[0], in[1]);
#endif
#if defined ALL
  case 298: return instructions_82991749(in[0], in[1]);
#endif
#if defined ALL
  case 299: return instructions_46285471(in[0], in[1]);
#endif
  case 300: return instructions_60214565(in[0], in[1]);
#if defined ALL
  case 301: return instructions_1135620(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 302: return instructions_18351612(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 303: return instructions_19728746(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 304: return instructions_8394176(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 305: return instructions_20703633(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 306: return instructions_61737252(in[0], in[1], in[2]);
#endif
  case 307: return instructions_68055851(in[0], in[1], in[2]);
#if defined ALL
  case 308: return instructions_11054828(in[0], in[1]);
#endif
#if defined ALL
  case 309: return instructions_15913792(in[0], in[1]);
#endif
#if defined ALL
  case 310: return instructions_49502681(in[0], in[1]);
#endif
#if defined ALL
  case 311: return instructions_95978851(in[0], in[1]);
#endif
#if defined ALL
  case 312: return instructions_23954450(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 313: return instructions_97018920(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 314: return instructions_1295768(in[0], in[1]);
#endif
#if defined ALL
  case 315: return instructions_20552446(in[0], in[1]);
#endif
#if defined ALL
  case 316: return instructions_28977511(in[0], in[1]);
#endif
#if defined ALL
  case 317: return instructions_34270193(in[0], in[1]);
#endif
#if defined ALL
  case 318: return instructions_37417576(in[0], in[1]);
#endif
#if defined ALL
  case 319: return instructions_13593032(in[0], in[1], in[2]);
#endif
  case 320: return instructions_26802257(in[0], in[1], in[2]);
#if defined ALL
  case 321: return instructions_64617195(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 322: return instructions_15543624(in[0]);
#endif
  case 323: return instructions_15688007(in[0]);
#if defined ALL
  case 324: return instructions_58244459(in[0]);
#endif
#if defined ALL
  case 325: return instructions_88059634(in[0]);
#endif
#if defined ALL
  case 326: return instructions_90325245(in[0]);
#endif
#if defined ALL
  case 327: return instructions_23825450(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 328: return instructions_25788197(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 329: return instructions_39757727(in[0], in[1], in[2]);
#endif
  case 330: return instructions_99861520(in[0], in[1]);
#if defined ALL
  case 331: return instructions_41443068(a4_i16 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 332: return instructions_58533702(a4_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 333: return instructions_61363899(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 334: return instructions_74244097(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 335: return instructions_46633123(in[0]);
#endif
#if defined ALL
  case 336: return instructions_24980900(in[0]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 337: return instructions_39433886(in[0]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"instructions_39884236", 0, instructions_39884236_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_44261827", 1, instructions_44261827_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_86737657", 2, instructions_86737657_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_24413288", 3, instructions_24413288_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_38796542", 4, instructions_38796542_inputs, 12, 5, 0, 0},
#endif
    {"instructions_7775828", 5, instructions_7775828_inputs, 12, 5, 0, 0},
#if defined ALL
    {"instructions_8996028", 6, instructions_8996028_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_18310048", 7, instructions_18310048_inputs, 12, 3, instructions_18310048_palette, instructions_18310048_arrays},
#endif
#if defined ALL
    {"instructions_34483510", 8, instructions_34483510_inputs, 12, 3, instructions_34483510_palette, instructions_34483510_arrays},
#endif
#if defined ALL
    {"instructions_38688057", 9, instructions_38688057_inputs, 12, 3, instructions_38688057_palette, instructions_38688057_arrays},
#endif
#if defined ALL
    {"instructions_9447342", 10, instructions_9447342_inputs, 12, 3, instructions_9447342_palette, instructions_9447342_arrays},
#endif
#if defined ALL
    {"instructions_25992211", 11, instructions_25992211_inputs, 12, 4, instructions_25992211_palette, instructions_25992211_arrays},
#endif
#if defined ALL
    {"instructions_37496643", 12, instructions_37496643_inputs, 12, 3, instructions_37496643_palette, instructions_37496643_arrays},
#endif
#if defined ALL
    {"instructions_4184194", 13, instructions_4184194_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_58367625", 14, instructions_58367625_inputs, 12, 4, 0, 0},
#endif
    {"instructions_67588230", 15, instructions_67588230_inputs, 12, 4, 0, 0},
#if defined ALL
    {"instructions_81729578", 16, instructions_81729578_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_17086609", 17, instructions_17086609_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_63398443", 18, instructions_63398443_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_64412594", 19, instructions_64412594_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_1670854", 20, instructions_1670854_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_76757302", 21, instructions_76757302_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_27126747", 22, instructions_27126747_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_10008370", 23, instructions_10008370_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_27155217", 24, instructions_27155217_inputs, 12, 4, instructions_27155217_palette, instructions_27155217_arrays},
#endif
#if defined ALL
    {"instructions_68074667", 25, instructions_68074667_inputs, 12, 4, instructions_68074667_palette, instructions_68074667_arrays},
#endif
#if defined ALL
    {"instructions_17077149", 26, instructions_17077149_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_24309003", 27, instructions_24309003_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_4185363", 28, instructions_4185363_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_57205989", 29, instructions_57205989_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_74639128", 30, instructions_74639128_inputs, 12, 4, instructions_74639128_palette, instructions_74639128_arrays},
#endif
#if defined ALL
    {"instructions_86027009", 31, instructions_86027009_inputs, 12, 4, instructions_86027009_palette, instructions_86027009_arrays},
#endif
#if defined ALL
    {"instructions_91730338", 32, instructions_91730338_inputs, 12, 4, instructions_91730338_palette, instructions_91730338_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_16200349", 33, instructions_16200349_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_58290727", 34, instructions_58290727_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_25106999", 35, instructions_25106999_inputs, 12, 4, 0, 0},
#endif
    {"instructions_31288376", 36, instructions_31288376_inputs, 12, 4, 0, 0},
#if defined ALL
    {"instructions_48888859", 37, instructions_48888859_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_50106388", 38, instructions_50106388_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_74580365", 39, instructions_74580365_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_890993", 40, instructions_890993_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_19587621", 41, instructions_19587621_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_34032671", 42, instructions_34032671_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_37756476", 43, instructions_37756476_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_86706182", 44, instructions_86706182_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_69410245", 45, instructions_69410245_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_86757616", 46, instructions_86757616_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_86894079", 47, instructions_86894079_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"instructions_46123973", 48, instructions_46123973_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_95049471", 49, instructions_95049471_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_22192356", 50, instructions_22192356_inputs, 12, 5, 0, 0},
#endif
    {"instructions_71756126", 51, instructions_71756126_inputs, 12, 5, 0, 0},
#if defined ALL
    {"instructions_17245723", 52, instructions_17245723_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_2818955", 53, instructions_2818955_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_97836429", 54, instructions_97836429_inputs, 12, 4, 0, 0},
#endif
    {"instructions_11134503", 55, instructions_11134503_inputs, 12, 5, 0, 0},
#if defined ALL
    {"instructions_16201512", 56, instructions_16201512_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_6129007", 57, instructions_6129007_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_73581060", 58, instructions_73581060_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_88943166", 59, instructions_88943166_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_1914088", 60, instructions_1914088_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_4039686", 61, instructions_4039686_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_62673101", 62, instructions_62673101_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_85516398", 63, instructions_85516398_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_87741025", 64, instructions_87741025_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_55667896", 65, instructions_55667896_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_96193666", 66, instructions_96193666_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_14042332", 67, instructions_14042332_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_4823435", 68, instructions_4823435_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_51832422", 69, instructions_51832422_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_5668716", 70, instructions_5668716_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_86398975", 71, instructions_86398975_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_90408944", 72, instructions_90408944_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_9299836", 73, instructions_9299836_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_14034761", 74, instructions_14034761_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_56650099", 75, instructions_56650099_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_22094413", 76, instructions_22094413_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_26822254", 77, instructions_26822254_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_71142007", 78, instructions_71142007_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_27808291", 79, instructions_27808291_inputs, 12, 5, instructions_27808291_palette, instructions_27808291_arrays},
#endif
#if defined ALL
    {"instructions_79862297", 80, instructions_79862297_inputs, 12, 5, instructions_79862297_palette, instructions_79862297_arrays},
#endif
#if defined ALL
    {"instructions_10095134", 81, instructions_10095134_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_18487431", 82, instructions_18487431_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_1931973", 83, instructions_1931973_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_95013521", 84, instructions_95013521_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_98193672", 85, instructions_98193672_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_22271971", 86, instructions_22271971_inputs, 12, 5, 0, 0},
#endif
    {"instructions_75439098", 87, instructions_75439098_inputs, 12, 5, 0, 0},
#if defined ALL
    {"instructions_83887093", 88, instructions_83887093_inputs, 12, 5, 0, 0},
#endif
    {"instructions_8647961", 89, instructions_8647961_inputs, 12, 5, 0, 0},
#if defined ALL
    {"instructions_97785689", 90, instructions_97785689_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_20084015", 91, instructions_20084015_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_2771987", 92, instructions_2771987_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_33922709", 93, instructions_33922709_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_98982659", 94, instructions_98982659_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_50783770", 95, instructions_50783770_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_88737952", 96, instructions_88737952_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_95679526", 97, instructions_95679526_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_48559635", 98, instructions_48559635_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_39421431", 99, instructions_39421431_inputs, 12, 3, instructions_39421431_palette, instructions_39421431_arrays},
#endif
#if defined ALL
    {"instructions_53874381", 100, instructions_53874381_inputs, 12, 3, instructions_53874381_palette, instructions_53874381_arrays},
#endif
#if defined ALL
    {"instructions_47300578", 101, instructions_47300578_inputs, 12, 3, instructions_47300578_palette, instructions_47300578_arrays},
#endif
#if defined ALL
    {"instructions_64775896", 102, instructions_64775896_inputs, 12, 3, instructions_64775896_palette, instructions_64775896_arrays},
#endif
#if defined ALL
    {"instructions_10050346", 103, instructions_10050346_inputs, 12, 3, instructions_10050346_palette, instructions_10050346_arrays},
#endif
#if defined ALL
    {"instructions_87129360", 104, instructions_87129360_inputs, 12, 3, instructions_87129360_palette, instructions_87129360_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_36171204", 105, instructions_36171204_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_38925032", 106, instructions_38925032_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_39395787", 107, instructions_39395787_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_4578260", 108, instructions_4578260_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_484886", 109, instructions_484886_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_87699933", 110, instructions_87699933_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"instructions_87875026", 111, instructions_87875026_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_30596183", 112, instructions_30596183_inputs, 12, 5, instructions_30596183_palette, instructions_30596183_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_69565933", 113, instructions_69565933_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_40048779", 114, instructions_40048779_inputs, 12, 5, instructions_40048779_palette, instructions_40048779_arrays},
#endif
#if defined ALL
    {"instructions_57114673", 115, instructions_57114673_inputs, 12, 5, instructions_57114673_palette, instructions_57114673_arrays},
#endif
#if defined ALL
    {"instructions_77986216", 116, instructions_77986216_inputs, 12, 5, instructions_77986216_palette, instructions_77986216_arrays},
#endif
    {"instructions_32651561", 117, instructions_32651561_inputs, 12, 4, 0, 0},
#if defined ALL
    {"instructions_70956223", 118, instructions_70956223_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_78366640", 119, instructions_78366640_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_9530236", 120, instructions_9530236_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_29719349", 121, instructions_29719349_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_33959190", 122, instructions_33959190_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_82884396", 123, instructions_82884396_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_18992757", 124, instructions_18992757_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_61116111", 125, instructions_61116111_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_51701406", 126, instructions_51701406_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_98013732", 127, instructions_98013732_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_24905589", 128, instructions_24905589_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_28710380", 129, instructions_28710380_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_74502351", 130, instructions_74502351_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_15997973", 131, instructions_15997973_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_62310063", 132, instructions_62310063_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_16890191", 133, instructions_16890191_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_30827253", 134, instructions_30827253_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_51690795", 135, instructions_51690795_inputs, 12, 3, instructions_51690795_palette, instructions_51690795_arrays},
#endif
#if defined ALL
    {"instructions_80159712", 136, instructions_80159712_inputs, 12, 5, instructions_80159712_palette, instructions_80159712_arrays},
#endif
#if defined ALL
    {"instructions_8471582", 137, instructions_8471582_inputs, 12, 5, instructions_8471582_palette, instructions_8471582_arrays},
#endif
#if defined ALL
    {"instructions_44072906", 138, instructions_44072906_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_31373246", 139, instructions_31373246_inputs, 12, 5, instructions_31373246_palette, instructions_31373246_arrays},
#endif
#if defined ALL
    {"instructions_16173673", 140, instructions_16173673_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_63036044", 141, instructions_63036044_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_70775865", 142, instructions_70775865_inputs, 12, 4, instructions_70775865_palette, instructions_70775865_arrays},
#endif
#if defined ALL
    {"instructions_75793974", 143, instructions_75793974_inputs, 12, 4, instructions_75793974_palette, instructions_75793974_arrays},
#endif
#if defined ALL
    {"instructions_19636973", 144, instructions_19636973_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_60589143", 145, instructions_60589143_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_13666723", 146, instructions_13666723_inputs, 12, 4, instructions_13666723_palette, instructions_13666723_arrays},
#endif
#if defined ALL
    {"instructions_52669721", 147, instructions_52669721_inputs, 12, 4, instructions_52669721_palette, instructions_52669721_arrays},
#endif
#if defined ALL
    {"instructions_99960250", 148, instructions_99960250_inputs, 12, 4, instructions_99960250_palette, instructions_99960250_arrays},
#endif
    {"instructions_19784808", 149, instructions_19784808_inputs, 12, 4, instructions_19784808_palette, instructions_19784808_arrays},
#if defined ALL
    {"instructions_20345585", 150, instructions_20345585_inputs, 12, 4, instructions_20345585_palette, instructions_20345585_arrays},
#endif
#if defined ALL
    {"instructions_58291275", 151, instructions_58291275_inputs, 12, 4, instructions_58291275_palette, instructions_58291275_arrays},
#endif
#if defined ALL
    {"instructions_92169682", 152, instructions_92169682_inputs, 12, 4, instructions_92169682_palette, instructions_92169682_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_47167078", 153, instructions_47167078_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_96116828", 154, instructions_96116828_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_84381260", 155, instructions_84381260_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_66911385", 156, instructions_66911385_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_80881187", 157, instructions_80881187_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_14757283", 158, instructions_14757283_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_42148124", 159, instructions_42148124_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_81477045", 160, instructions_81477045_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_95955087", 161, instructions_95955087_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_13290368", 162, instructions_13290368_inputs, 12, 4, instructions_13290368_palette, instructions_13290368_arrays},
#endif
#if defined ALL
    {"instructions_54234426", 163, instructions_54234426_inputs, 12, 4, instructions_54234426_palette, instructions_54234426_arrays},
#endif
#if defined ALL
    {"instructions_14458667", 164, instructions_14458667_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_27074667", 165, instructions_27074667_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_66420817", 166, instructions_66420817_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_2263326", 167, instructions_2263326_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_33917473", 168, instructions_33917473_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_42226990", 169, instructions_42226990_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_12731555", 170, instructions_12731555_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_54149738", 171, instructions_54149738_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_5631312", 172, instructions_5631312_inputs, 12, 5, 0, 0},
#endif
    {"instructions_99302854", 173, instructions_99302854_inputs, 12, 5, 0, 0},
#if defined ALL
    {"instructions_60785479", 174, instructions_60785479_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_74722813", 175, instructions_74722813_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_33455720", 176, instructions_33455720_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_49375442", 177, instructions_49375442_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_28821614", 178, instructions_28821614_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_33216247", 179, instructions_33216247_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_79466964", 180, instructions_79466964_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_70415597", 181, instructions_70415597_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_83165271", 182, instructions_83165271_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_14427890", 183, instructions_14427890_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_17453565", 184, instructions_17453565_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_21651556", 185, instructions_21651556_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_21802347", 186, instructions_21802347_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_4688315", 187, instructions_4688315_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_62702302", 188, instructions_62702302_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"instructions_2311379", 189, instructions_2311379_inputs, 12, 3, instructions_2311379_palette, instructions_2311379_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"instructions_51881246", 190, instructions_51881246_inputs, 12, 3, instructions_51881246_palette, instructions_51881246_arrays},
#endif
#if defined ALL
    {"instructions_44838902", 191, instructions_44838902_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_18900044", 192, instructions_18900044_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_57902838", 193, instructions_57902838_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_15333987", 194, instructions_15333987_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_36874613", 195, instructions_36874613_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_39138938", 196, instructions_39138938_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_85930831", 197, instructions_85930831_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_89726450", 198, instructions_89726450_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_90300480", 199, instructions_90300480_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_1426071", 200, instructions_1426071_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_15961707", 201, instructions_15961707_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_3558647", 202, instructions_3558647_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_57007176", 203, instructions_57007176_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_64268359", 204, instructions_64268359_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_6759501", 205, instructions_6759501_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_86221278", 206, instructions_86221278_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_90590673", 207, instructions_90590673_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_19976493", 208, instructions_19976493_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_67337367", 209, instructions_67337367_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_26393648", 210, instructions_26393648_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_40840511", 211, instructions_40840511_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_74068902", 212, instructions_74068902_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_8009320", 213, instructions_8009320_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_5379048", 214, instructions_5379048_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_96411931", 215, instructions_96411931_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_20757214", 216, instructions_20757214_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_25805777", 217, instructions_25805777_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_61809149", 218, instructions_61809149_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_7023571", 219, instructions_7023571_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_77204423", 220, instructions_77204423_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_93822152", 221, instructions_93822152_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_10312974", 222, instructions_10312974_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_49823540", 223, instructions_49823540_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_5568320", 224, instructions_5568320_inputs, 12, 5, 0, 0},
#endif
    {"instructions_67693443", 225, instructions_67693443_inputs, 12, 5, 0, 0},
#if defined ALL
    {"instructions_80442681", 226, instructions_80442681_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_81473434", 227, instructions_81473434_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_83429174", 228, instructions_83429174_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_85580693", 229, instructions_85580693_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_53103763", 230, instructions_53103763_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_94186537", 231, instructions_94186537_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_11670639", 232, instructions_11670639_inputs, 12, 5, instructions_11670639_palette, instructions_11670639_arrays},
#endif
#if defined ALL
    {"instructions_25640405", 233, instructions_25640405_inputs, 12, 5, instructions_25640405_palette, instructions_25640405_arrays},
#endif
#if defined ALL
    {"instructions_53746422", 234, instructions_53746422_inputs, 12, 5, instructions_53746422_palette, instructions_53746422_arrays},
#endif
#if defined ALL
    {"instructions_19021939", 235, instructions_19021939_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_2332205", 236, instructions_2332205_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_60249030", 237, instructions_60249030_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_61153481", 238, instructions_61153481_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_90490207", 239, instructions_90490207_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_9779991", 240, instructions_9779991_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_67292934", 241, instructions_67292934_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_7333035", 242, instructions_7333035_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_13233559", 243, instructions_13233559_inputs, 12, 4, instructions_13233559_palette, instructions_13233559_arrays},
#endif
#if defined ALL
    {"instructions_15854132", 244, instructions_15854132_inputs, 12, 4, instructions_15854132_palette, instructions_15854132_arrays},
#endif
#if defined ALL
    {"instructions_52719789", 245, instructions_52719789_inputs, 12, 4, instructions_52719789_palette, instructions_52719789_arrays},
#endif
#if defined ALL
    {"instructions_89373909", 246, instructions_89373909_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"instructions_32902913", 247, instructions_32902913_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_74895547", 248, instructions_74895547_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_49296246", 249, instructions_49296246_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_62186837", 250, instructions_62186837_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_63266508", 251, instructions_63266508_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_67623341", 252, instructions_67623341_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_68496802", 253, instructions_68496802_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_84689175", 254, instructions_84689175_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_20765817", 255, instructions_20765817_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_59727555", 256, instructions_59727555_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_25820706", 257, instructions_25820706_inputs, 12, 3, instructions_25820706_palette, instructions_25820706_arrays},
#endif
#if defined ALL
    {"instructions_97164952", 258, instructions_97164952_inputs, 12, 3, instructions_97164952_palette, instructions_97164952_arrays},
#endif
#if defined ALL
    {"instructions_48266328", 259, instructions_48266328_inputs, 12, 3, instructions_48266328_palette, instructions_48266328_arrays},
#endif
    {"instructions_58852951", 260, instructions_58852951_inputs, 12, 3, instructions_58852951_palette, instructions_58852951_arrays},
#if defined ALL
    {"instructions_7736638", 261, instructions_7736638_inputs, 12, 3, instructions_7736638_palette, instructions_7736638_arrays},
#endif
#if defined ALL
    {"instructions_80347086", 262, instructions_80347086_inputs, 12, 3, instructions_80347086_palette, instructions_80347086_arrays},
#endif
#if defined ALL
    {"instructions_81259969", 263, instructions_81259969_inputs, 12, 3, instructions_81259969_palette, instructions_81259969_arrays},
#endif
#if defined ALL
    {"instructions_98779897", 264, instructions_98779897_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_6466763", 265, instructions_6466763_inputs, 12, 3, 0, 0},
#endif
    {"instructions_64815131", 266, instructions_64815131_inputs, 12, 3, 0, 0},
#if defined ALL
    {"instructions_97088066", 267, instructions_97088066_inputs, 12, 3, 0, 0},
#endif
    {"instructions_21271787", 268, instructions_21271787_inputs, 12, 3, 0, 0},
#if defined ALL
    {"instructions_38714833", 269, instructions_38714833_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_15707042", 270, instructions_15707042_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_29668888", 271, instructions_29668888_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_25375202", 272, instructions_25375202_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_64369752", 273, instructions_64369752_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_21444704", 274, instructions_21444704_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_97588665", 275, instructions_97588665_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_3494895", 276, instructions_3494895_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_59880079", 277, instructions_59880079_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_77663810", 278, instructions_77663810_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_18749375", 279, instructions_18749375_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_49506058", 280, instructions_49506058_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_57744133", 281, instructions_57744133_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_20012231", 282, instructions_20012231_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_58851453", 283, instructions_58851453_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_47933395", 284, instructions_47933395_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_99979241", 285, instructions_99979241_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_17301884", 286, instructions_17301884_inputs, 12, 4, instructions_17301884_palette, instructions_17301884_arrays},
#endif
    {"instructions_92848838", 287, instructions_92848838_inputs, 12, 4, instructions_92848838_palette, instructions_92848838_arrays},
#if defined ALL
    {"instructions_52683518", 288, instructions_52683518_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_5334489", 289, instructions_5334489_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_59116785", 290, instructions_59116785_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_62200274", 291, instructions_62200274_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_68079044", 292, instructions_68079044_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_90499431", 293, instructions_90499431_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_15529725", 294, instructions_15529725_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_41414600", 295, instructions_41414600_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_59054023", 296, instructions_59054023_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_10434367", 297, instructions_10434367_inputs, 12, 4, instructions_10434367_palette, instructions_10434367_arrays},
#endif
#if defined ALL
    {"instructions_82991749", 298, instructions_82991749_inputs, 12, 4, instructions_82991749_palette, instructions_82991749_arrays},
#endif
#if defined ALL
    {"instructions_46285471", 299, instructions_46285471_inputs, 12, 4, 0, 0},
#endif
    {"instructions_60214565", 300, instructions_60214565_inputs, 12, 4, instructions_60214565_palette, instructions_60214565_arrays},
#if defined ALL
    {"instructions_1135620", 301, instructions_1135620_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_18351612", 302, instructions_18351612_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_19728746", 303, instructions_19728746_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_8394176", 304, instructions_8394176_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_20703633", 305, instructions_20703633_inputs, 12, 5, instructions_20703633_palette, instructions_20703633_arrays},
#endif
#if defined ALL
    {"instructions_61737252", 306, instructions_61737252_inputs, 12, 5, instructions_61737252_palette, instructions_61737252_arrays},
#endif
    {"instructions_68055851", 307, instructions_68055851_inputs, 12, 5, instructions_68055851_palette, instructions_68055851_arrays},
#if defined ALL
    {"instructions_11054828", 308, instructions_11054828_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_15913792", 309, instructions_15913792_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_49502681", 310, instructions_49502681_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_95978851", 311, instructions_95978851_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_23954450", 312, instructions_23954450_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_97018920", 313, instructions_97018920_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_1295768", 314, instructions_1295768_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_20552446", 315, instructions_20552446_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_28977511", 316, instructions_28977511_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_34270193", 317, instructions_34270193_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_37417576", 318, instructions_37417576_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"instructions_13593032", 319, instructions_13593032_inputs, 12, 5, instructions_13593032_palette, instructions_13593032_arrays},
#endif
    {"instructions_26802257", 320, instructions_26802257_inputs, 12, 5, instructions_26802257_palette, instructions_26802257_arrays},
#if defined ALL
    {"instructions_64617195", 321, instructions_64617195_inputs, 12, 5, instructions_64617195_palette, instructions_64617195_arrays},
#endif
#if defined ALL
    {"instructions_15543624", 322, instructions_15543624_inputs, 12, 3, 0, 0},
#endif
    {"instructions_15688007", 323, instructions_15688007_inputs, 12, 3, 0, 0},
#if defined ALL
    {"instructions_58244459", 324, instructions_58244459_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_88059634", 325, instructions_88059634_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_90325245", 326, instructions_90325245_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_23825450", 327, instructions_23825450_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_25788197", 328, instructions_25788197_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_39757727", 329, instructions_39757727_inputs, 12, 5, 0, 0},
#endif
    {"instructions_99861520", 330, instructions_99861520_inputs, 12, 4, 0, 0},
#if defined ALL
    {"instructions_41443068", 331, instructions_41443068_inputs, 12, 5, instructions_41443068_palette, instructions_41443068_arrays},
#endif
#if defined ALL
    {"instructions_58533702", 332, instructions_58533702_inputs, 12, 5, instructions_58533702_palette, instructions_58533702_arrays},
#endif
#if defined ALL
    {"instructions_61363899", 333, instructions_61363899_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"instructions_74244097", 334, instructions_74244097_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"instructions_46633123", 335, instructions_46633123_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"instructions_24980900", 336, instructions_24980900_inputs, 8, 3, instructions_24980900_palette, instructions_24980900_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"instructions_39433886", 337, instructions_39433886_inputs, 12, 3, instructions_39433886_palette, instructions_39433886_arrays},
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
