// near_miss_bits: masks, shifts, bit counts, rotations and spelt-out overflow tests. Each case is
// one small function, followed by its inputs. The wanted results come from the generator's
// evaluator, and no compiler. `optstone generate` writes this file: do not edit it. Most cases are
// built only with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 %{bits} -fchecking -DALL %s -o %t -lm && %run %t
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

int16_t a4_i16[4];
int32_t a4_i32[4];
uint64_t a4_u64[4];
uint32_t g_u32;
int32_t o4_i32[4];
int64_t o4_i64[4];
int32_t o_i32;
int64_t o_i64;
uint16_t o_u16;
uint32_t o_u32;
uint64_t o_u64;
uint8_t o_u8;

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_1828203_Row {
  int32_t head;
  int32_t cells[3];
};
struct arithmetic_idioms_1828203_Row arithmetic_idioms_1828203_rows[3];
NOINLINE uint64_t arithmetic_idioms_1828203_entry(int32_t x, int32_t i, int32_t j) {
  arithmetic_idioms_1828203_rows[j].cells[1] = 7;
  int32_t *p = arithmetic_idioms_1828203_rows[i].cells;
  p[0] = x;
  __asm__ volatile("" ::: "memory");
  uint32_t t = p[j] * 3u;
  uint32_t t2 = t + arithmetic_idioms_1828203_rows[i].cells[0];
  return t2;
}
NOINLINE uint64_t arithmetic_idioms_1828203(int32_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_1828203_entry(x, i, j);
  arithmetic_idioms_1828203_rows[0] = (struct arithmetic_idioms_1828203_Row){0};
  arithmetic_idioms_1828203_rows[1] = (struct arithmetic_idioms_1828203_Row){0};
  arithmetic_idioms_1828203_rows[2] = (struct arithmetic_idioms_1828203_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_1828203_inputs[] = {
    0x7fffffff, 0, 0x7fffffff, 0, 1,
    36, 0, 9, 1, 0,
    0xfffffff4, 0, -3, 2, 0,
    0, 0, 0xffffffff80000000, 0, 0,
    0xffffffff, 0, -1, 0, 2,
    8, 0, 2, 2, 0,
    1, 0, 1, 2, 1,
    0xbcadcf6d, 0, 0xffffffffbcadcf58, 1, 1,
    0, 0, 0, 2, 1,
    0xffffffc0, 0, -16, 1, 0,
    0x80000000, 0, 0xffffffff80000000, 1, 2,
    29, 0, 8, 1, 1,
};
#endif

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_21728979_Row {
  int32_t head;
  int32_t cells[3];
};
struct arithmetic_idioms_21728979_Row arithmetic_idioms_21728979_rows[3];
NOINLINE uint64_t arithmetic_idioms_21728979_entry(int32_t x, int32_t i, int32_t j) {
  arithmetic_idioms_21728979_rows[j].cells[1] = 7;
  int32_t *p = arithmetic_idioms_21728979_rows[i].cells;
  p[1] = x;
  __asm__ volatile("" ::: "memory");
  uint32_t t = p[0] * 3u;
  uint32_t t2 = t + arithmetic_idioms_21728979_rows[i].cells[0];
  return t2;
}
NOINLINE uint64_t arithmetic_idioms_21728979(int32_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_21728979_entry(x, i, j);
  arithmetic_idioms_21728979_rows[0] = (struct arithmetic_idioms_21728979_Row){0};
  arithmetic_idioms_21728979_rows[1] = (struct arithmetic_idioms_21728979_Row){0};
  arithmetic_idioms_21728979_rows[2] = (struct arithmetic_idioms_21728979_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_21728979_inputs[] = {
    0, 0, 0x7fffffff, 0, 1,
    0, 0, 0xffffffff80000000, 1, 2,
    0, 0, -3, 2, 0,
    0, 0, 8, 1, 1,
    0, 0, 9, 1, 0,
    0, 0, 0, 2, 1,
    0, 0, -1, 0, 2,
    0, 0, 1, 2, 1,
    0, 0, -4, 0, 2,
    0, 0, 5, 2, 2,
    0, 0, 0x7fffffff, 2, 2,
    0, 0, 0xffffffff982b6f23, 1, 2,
};
#endif

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_3159082_Row {
  uint8_t head;
  uint8_t cells[3];
};
struct arithmetic_idioms_3159082_Row arithmetic_idioms_3159082_rows[3];
NOINLINE uint64_t arithmetic_idioms_3159082_entry(uint8_t x, int32_t i, int32_t j) {
  arithmetic_idioms_3159082_rows[j].cells[1] = 7;
  uint8_t *p = arithmetic_idioms_3159082_rows[i].cells;
  p[1] = x;
  __asm__ volatile("" ::: "memory");
  return p[0] * 3u + arithmetic_idioms_3159082_rows[i].cells[0];
}
NOINLINE uint64_t arithmetic_idioms_3159082(uint8_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_3159082_entry(x, i, j);
  arithmetic_idioms_3159082_rows[0] = (struct arithmetic_idioms_3159082_Row){0};
  arithmetic_idioms_3159082_rows[1] = (struct arithmetic_idioms_3159082_Row){0};
  arithmetic_idioms_3159082_rows[2] = (struct arithmetic_idioms_3159082_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_3159082_inputs[] = {
    0, 0, 7, 1, 2,
    0, 0, 2, 2, 1,
    0, 0, 1, 0, 0,
    0, 0, 128, 1, 0,
    0, 0, 0, 1, 1,
    0, 0, 249, 2, 0,
    0, 0, 255, 1, 2,
    0, 0, 248, 2, 1,
    0, 0, 1, 1, 2,
    0, 0, 2, 1, 1,
    0, 0, 3, 0, 1,
    0, 0, 2, 0, 2,
};
#endif

// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_33297738_Row {
  uint8_t head;
  uint8_t cells[3];
};
struct arithmetic_idioms_33297738_Row arithmetic_idioms_33297738_rows[3];
NOINLINE uint64_t arithmetic_idioms_33297738_entry(uint8_t x, int32_t i, int32_t j) {
  arithmetic_idioms_33297738_rows[j].cells[1] = 7;
  uint8_t *p = arithmetic_idioms_33297738_rows[i].cells;
  p[0] = x;
  __asm__ volatile("" ::: "memory");
  return p[2] * 3u + arithmetic_idioms_33297738_rows[i].cells[0];
}
NOINLINE uint64_t arithmetic_idioms_33297738(uint8_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_33297738_entry(x, i, j);
  arithmetic_idioms_33297738_rows[0] = (struct arithmetic_idioms_33297738_Row){0};
  arithmetic_idioms_33297738_rows[1] = (struct arithmetic_idioms_33297738_Row){0};
  arithmetic_idioms_33297738_rows[2] = (struct arithmetic_idioms_33297738_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_33297738_inputs[] = {
    8, 0, 8, 1, 2,
    0, 0, 0, 0, 0,
    1, 0, 1, 2, 1,
    255, 0, 255, 0, 0,
    128, 0, 128, 1, 0,
    3, 0, 3, 0, 1,
    239, 0, 239, 1, 1,
    254, 0, 254, 1, 0,
    0, 0, 0, 1, 1,
    1, 0, 1, 1, 2,
    56, 0, 56, 2, 1,
    4, 0, 4, 2, 0,
};

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_35190748_Row {
  int32_t head;
  int32_t cells[3];
};
struct arithmetic_idioms_35190748_Row arithmetic_idioms_35190748_rows[3];
NOINLINE uint64_t arithmetic_idioms_35190748_entry(int32_t x, int32_t i, int32_t j) {
  arithmetic_idioms_35190748_rows[j].cells[1] = 7;
  int32_t *p = arithmetic_idioms_35190748_rows[i].cells;
  p[0] = x;
  __asm__ volatile("" ::: "memory");
  uint32_t t = p[1] * 3u;
  uint32_t t2 = t + arithmetic_idioms_35190748_rows[i].cells[0];
  return t2;
}
NOINLINE uint64_t arithmetic_idioms_35190748(int32_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_35190748_entry(x, i, j);
  arithmetic_idioms_35190748_rows[0] = (struct arithmetic_idioms_35190748_Row){0};
  arithmetic_idioms_35190748_rows[1] = (struct arithmetic_idioms_35190748_Row){0};
  arithmetic_idioms_35190748_rows[2] = (struct arithmetic_idioms_35190748_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_35190748_inputs[] = {
    0x7fffffff, 0, 0x7fffffff, 0, 1,
    26, 0, 5, 2, 2,
    0xfffffffd, 0, -3, 1, 0,
    0, 0, 0, 2, 1,
    0xffffffff, 0, -1, 0, 2,
    1, 0, 1, 2, 1,
    0x80000000, 0, 0xffffffff80000000, 1, 2,
    29, 0, 8, 1, 1,
    0xfffffffc, 0, -4, 0, 2,
    1, 0, -20, 2, 2,
    9, 0, 9, 1, 0,
    0x80000014, 0, 0x7fffffff, 2, 2,
};
#endif

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_47259120_Row {
  uint64_t head;
  uint64_t cells[3];
};
struct arithmetic_idioms_47259120_Row arithmetic_idioms_47259120_rows[3];
NOINLINE uint64_t arithmetic_idioms_47259120_entry(uint64_t x, int32_t i, int32_t j) {
  arithmetic_idioms_47259120_rows[j].cells[1] = 7;
  uint64_t *p = arithmetic_idioms_47259120_rows[i].cells;
  p[2] = x;
  __asm__ volatile("" ::: "memory");
  return p[0] * 3u + arithmetic_idioms_47259120_rows[i].cells[0];
}
NOINLINE uint64_t arithmetic_idioms_47259120(uint64_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_47259120_entry(x, i, j);
  arithmetic_idioms_47259120_rows[0] = (struct arithmetic_idioms_47259120_Row){0};
  arithmetic_idioms_47259120_rows[1] = (struct arithmetic_idioms_47259120_Row){0};
  arithmetic_idioms_47259120_rows[2] = (struct arithmetic_idioms_47259120_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_47259120_inputs[] = {
    0, 0, 7, 0, 0,
    0, 0, 2, 1, 1,
    0, 0, 1, 2, 2,
    0, 0, -1, 0, 0,
    0, 0, 0, 0, 1,
    0, 0, 0xcbb7be62ebe38f21, 0, 1,
    0, 0, -2, 0, 0,
    0, 0, 2, 0, 0,
    0, 0, 8, 0, 0,
    0, 0, 6, 1, 0,
    0, 0, 2, 0, 1,
    0, 0, 7, 1, 2,
};
#endif

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_68032361_Row {
  uint8_t head;
  uint8_t cells[3];
};
struct arithmetic_idioms_68032361_Row arithmetic_idioms_68032361_rows[3];
NOINLINE uint64_t arithmetic_idioms_68032361_entry(uint8_t x, int32_t i, int32_t j) {
  arithmetic_idioms_68032361_rows[j].cells[1] = 7;
  uint8_t *p = arithmetic_idioms_68032361_rows[i].cells;
  p[0] = x;
  __asm__ volatile("" ::: "memory");
  return p[0] * 3u + arithmetic_idioms_68032361_rows[i].cells[0];
}
NOINLINE uint64_t arithmetic_idioms_68032361(uint8_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_68032361_entry(x, i, j);
  arithmetic_idioms_68032361_rows[0] = (struct arithmetic_idioms_68032361_Row){0};
  arithmetic_idioms_68032361_rows[1] = (struct arithmetic_idioms_68032361_Row){0};
  arithmetic_idioms_68032361_rows[2] = (struct arithmetic_idioms_68032361_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_68032361_inputs[] = {
    28, 0, 7, 1, 2,
    0, 0, 0, 0, 0,
    8, 0, 2, 2, 1,
    512, 0, 128, 1, 0,
    4, 0, 1, 1, 2,
    996, 0, 249, 2, 0,
    1020, 0, 255, 1, 2,
    992, 0, 248, 2, 1,
    12, 0, 3, 0, 1,
    16, 0, 4, 1, 1,
    0, 0, 0, 1, 1,
    4, 0, 1, 0, 0,
};
#endif

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_761054_Row {
  uint64_t head;
  uint64_t cells[3];
};
struct arithmetic_idioms_761054_Row arithmetic_idioms_761054_rows[3];
NOINLINE uint64_t arithmetic_idioms_761054_entry(uint64_t x, int32_t i, int32_t j) {
  arithmetic_idioms_761054_rows[j].cells[1] = 7;
  uint64_t *p = arithmetic_idioms_761054_rows[i].cells;
  p[0] = x;
  __asm__ volatile("" ::: "memory");
  return p[2] * 3u + arithmetic_idioms_761054_rows[i].cells[0];
}
NOINLINE uint64_t arithmetic_idioms_761054(uint64_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_761054_entry(x, i, j);
  arithmetic_idioms_761054_rows[0] = (struct arithmetic_idioms_761054_Row){0};
  arithmetic_idioms_761054_rows[1] = (struct arithmetic_idioms_761054_Row){0};
  arithmetic_idioms_761054_rows[2] = (struct arithmetic_idioms_761054_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_761054_inputs[] = {
    7, 0, 7, 0, 0,
    1, 0, 1, 2, 2,
    0, 0, 0, 1, 1,
    2, 0, 2, 0, 0,
    0xcbb7be62ebe38f21, 0, 0xcbb7be62ebe38f21, 0, 1,
    -1, 0, -1, 2, 2,
    0xcbb7be62ebe38f24, 0, 0xcbb7be62ebe38f24, 0, 1,
    8, 0, 8, 0, 0,
    1, 0, 1, 0, 0,
    6, 0, 6, 1, 0,
    2, 0, 2, 0, 1,
    7, 0, 7, 1, 2,
};
#endif

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_85712998_Row {
  uint64_t head;
  uint64_t cells[3];
};
struct arithmetic_idioms_85712998_Row arithmetic_idioms_85712998_rows[3];
NOINLINE uint64_t arithmetic_idioms_85712998_entry(uint64_t x, int32_t i, int32_t j) {
  arithmetic_idioms_85712998_rows[j].cells[1] = 7;
  uint64_t *p = arithmetic_idioms_85712998_rows[i].cells;
  p[j] = x;
  __asm__ volatile("" ::: "memory");
  return p[0] * 3u + arithmetic_idioms_85712998_rows[i].cells[0];
}
NOINLINE uint64_t arithmetic_idioms_85712998(uint64_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_85712998_entry(x, i, j);
  arithmetic_idioms_85712998_rows[0] = (struct arithmetic_idioms_85712998_Row){0};
  arithmetic_idioms_85712998_rows[1] = (struct arithmetic_idioms_85712998_Row){0};
  arithmetic_idioms_85712998_rows[2] = (struct arithmetic_idioms_85712998_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_85712998_inputs[] = {
    28, 0, 7, 0, 0,
    0, 0, 6, 1, 2,
    -92, 0, -23, 2, 0,
    -32, 0, -8, 0, 0,
    32, 0, 8, 0, 0,
    4, 0, 1, 1, 0,
    -4, 0, -1, 1, 0,
    0, 0, 0, 0, 1,
    12, 0, 3, 0, 0,
    24, 0, 6, 1, 0,
    0, 0, 2, 0, 1,
    0, 0, 3, 1, 1,
};
#endif

#if defined ALL
// From the sketch address_carried_into_an_access.
struct arithmetic_idioms_98397915_Row {
  uint64_t head;
  uint64_t cells[3];
};
struct arithmetic_idioms_98397915_Row arithmetic_idioms_98397915_rows[3];
NOINLINE uint64_t arithmetic_idioms_98397915_entry(uint64_t x, int32_t i, int32_t j) {
  arithmetic_idioms_98397915_rows[j].cells[1] = 7;
  uint64_t *p = arithmetic_idioms_98397915_rows[i].cells;
  p[0] = x;
  __asm__ volatile("" ::: "memory");
  return p[j] * 3u + arithmetic_idioms_98397915_rows[i].cells[0];
}
NOINLINE uint64_t arithmetic_idioms_98397915(uint64_t x, int32_t i, int32_t j) {
  uint64_t outcome = arithmetic_idioms_98397915_entry(x, i, j);
  arithmetic_idioms_98397915_rows[0] = (struct arithmetic_idioms_98397915_Row){0};
  arithmetic_idioms_98397915_rows[1] = (struct arithmetic_idioms_98397915_Row){0};
  arithmetic_idioms_98397915_rows[2] = (struct arithmetic_idioms_98397915_Row){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_98397915_inputs[] = {
    28, 0, 7, 0, 0,
    0, 0, 0, 2, 2,
    -4, 0, -1, 1, 0,
    0xcbb7be62ebe38f21, 0, 0xcbb7be62ebe38f21, 0, 1,
    32, 0, 8, 0, 0,
    -32, 0, -8, 0, 0,
    1, 0, 1, 0, 1,
    12, 0, 3, 0, 0,
    3, 0, 3, 0, 1,
    4, 0, 1, 1, 0,
    -84, 0, -21, 0, 0,
    -1, 0, -1, 2, 1,
};
#endif

#if defined ALL
// From the sketch address_of_an_inner_field.
struct arithmetic_idioms_29081414_In {
  int32_t first;
  int32_t second;
};
struct arithmetic_idioms_29081414_Out {
  int32_t head;
  struct arithmetic_idioms_29081414_In in;
};
struct arithmetic_idioms_29081414_Out arithmetic_idioms_29081414_outs[3];
static int32_t arithmetic_idioms_29081414_set(int32_t *p, int32_t v) {
  p[0] = v;
  return 0;
}
static int32_t arithmetic_idioms_29081414_get(int32_t *p) {
  return p[0];
}
NOINLINE int32_t arithmetic_idioms_29081414_entry(int32_t x, int32_t i, int32_t j) {
  struct arithmetic_idioms_29081414_In *p = &arithmetic_idioms_29081414_outs[i].in;
  int32_t *q = &p[0].first;
  arithmetic_idioms_29081414_set(q, x);
  __asm__ volatile("" ::: "memory");
  struct arithmetic_idioms_29081414_In *r = &arithmetic_idioms_29081414_outs[j].in;
  return arithmetic_idioms_29081414_get(&r[0].first);
}
NOINLINE int32_t arithmetic_idioms_29081414(int32_t x, int32_t i, int32_t j) {
  int32_t outcome = arithmetic_idioms_29081414_entry(x, i, j);
  arithmetic_idioms_29081414_outs[0] = (struct arithmetic_idioms_29081414_Out){0};
  arithmetic_idioms_29081414_outs[1] = (struct arithmetic_idioms_29081414_Out){0};
  arithmetic_idioms_29081414_outs[2] = (struct arithmetic_idioms_29081414_Out){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_29081414_inputs[] = {
    0, 0, 1, 1, 2,
    32767, 0, 32767, 0, 0,
    -32767, 0, -32767, 1, 1,
    -1, 0, -1, 2, 2,
    0x7fffffff, 0, 0x7fffffff, 0, 0,
    0x7ffffffe, 0, 0x7ffffffe, 0, 0,
    -2, 0, -2, 1, 1,
    1, 0, 1, 2, 2,
    0, 0, 0, 2, 0,
    0, 0, 0x7fffffff, 2, 0,
    0, 0, 0xffffffffbab94e3d, 0, 2,
    0, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch address_of_an_inner_field.
struct arithmetic_idioms_42920444_In {
  int32_t first;
  int32_t second;
};
struct arithmetic_idioms_42920444_Out {
  int32_t head;
  struct arithmetic_idioms_42920444_In in;
};
struct arithmetic_idioms_42920444_Out arithmetic_idioms_42920444_outs[3];
static int32_t arithmetic_idioms_42920444_set(int32_t *p, int32_t v) {
  p[0] = v;
  return 0;
}
static int32_t arithmetic_idioms_42920444_get(int32_t *p) {
  return p[0];
}
NOINLINE int32_t arithmetic_idioms_42920444_entry(int32_t x, int32_t i, int32_t j) {
  struct arithmetic_idioms_42920444_In *p = &arithmetic_idioms_42920444_outs[i].in;
  int32_t *q = &p[0].second;
  arithmetic_idioms_42920444_set(q, x);
  __asm__ volatile("" ::: "memory");
  struct arithmetic_idioms_42920444_In *r = &arithmetic_idioms_42920444_outs[j].in;
  return arithmetic_idioms_42920444_get(&r[0].first);
}
NOINLINE int32_t arithmetic_idioms_42920444(int32_t x, int32_t i, int32_t j) {
  int32_t outcome = arithmetic_idioms_42920444_entry(x, i, j);
  arithmetic_idioms_42920444_outs[0] = (struct arithmetic_idioms_42920444_Out){0};
  arithmetic_idioms_42920444_outs[1] = (struct arithmetic_idioms_42920444_Out){0};
  arithmetic_idioms_42920444_outs[2] = (struct arithmetic_idioms_42920444_Out){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_42920444_inputs[] = {
    0, 0, -2, 2, 1,
    0, 0, 0, 1, 0,
    0, 0, 2, 0, 2,
    0, 0, 0xffffffff80000000, 2, 0,
    0, 0, 0x7fffffff, 1, 0,
    0, 0, 0x896b653, 1, 2,
    0, 0, -1, 0, 1,
    0, 0, 1, 2, 1,
    0, 0, -3, 2, 2,
    0, 0, 2, 2, 0,
    0, 0, 9, 0, 2,
    0, 0, 0x7ffffffe, 1, 2,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_24376187(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old - -x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_24376187_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0xeff621289709de3b, 43, 0xff000001, 0x80000000,
    0xaa85a2087f7d8879, 117, 0x1000000, 0xff000000,
    0x2a1a9c4ef97e7b83, 84, 0x2de33193, 6,
    0x647c5a490f04ef0e, 98, 1, 0xffffffff,
    0xfa748d16220477a8, 52, 0xedd93c7e, 0xcce3731a,
    0x2e7cf161078277a6, 211, 0xffffffff, 0xfffffffe,
    0x323e2d24878277a6, 110, 1, 0x1000001,
    0xe044ab2c34e754d9, 34, 0x80000000, 0x7fffffff,
    0x381af5950c3b5e6, 144, 0x80000001, 0,
    0x764c5deff8fe021d, 84, 0, 6,
};
static const uint64_t arithmetic_idioms_24376187_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_24376187_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_26926374(uint64_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old - x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_26926374_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0, 64, 5, 0xffffffff,
    0x2e7cf161078277a6, 227, 1, 0x21d7a124,
    0xca009717f87d8879, 197, 0, 0xff000000,
    0xca3293f143e29999, 121, 0xd8553a2f6dd93c80, 0,
    0x647c5a490f04ef2d, 144, 0x2b502042, 0,
    0x323e2d2487827787, 50, 0xffffffff80000000, 0x1000000,
    0xe4bab5c5024e44d5, 60, 0x8000000000000000, 0xec8c9c75,
    0x2e7cf161078277a6, 211, -1, 0xfffffffe,
    0xeff621289709de1c, 43, 0xffffffffff000001, 0x80000000,
    0xca009717f87d8879, 20, 0xfffffffd, 1,
};
static const uint64_t arithmetic_idioms_26926374_palette[] = {-1, 0x1000000, 0x8000000000000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_26926374_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_27896105(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old - x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_27896105_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0x2e7cf161078277a6, 64, 6, 0xffffffff,
    0, 110, 0x80000000, 0x1000001,
    0x3c79fde92d0ecd49, 5, 7, 0,
    0xfe4b968bc369cc41, 34, 0x81000001, 0xff000000,
    0x323e2d2487827787, 110, 1, 0x1000001,
    0xfc3ec43c8000001f, 223, 0x7ffffffe, 0xffffffff,
    0xeff621289709de1c, 43, 0xff000001, 0x80000000,
    0xe0850af08700001f, 98, 0xffffff, 0xffffffff,
    0x2e7cf161078277a6, 211, 0xffffffff, 0xfffffffe,
    0, 177, 0xfffffffe, 4,
};
static const uint64_t arithmetic_idioms_27896105_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_27896105_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_31012784(uint16_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old - x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_31012784_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0x2e7cf161078277a6, 64, 6, 0xffffffff,
    0x3c79fde92d0ecd49, 5, 7, 0,
    0, 110, 32768, 0x1000001,
    0xca009717f87d8879, 117, 0, 0xff000000,
    0x8d09524acb8d1995, 72, 40788, 0,
    0x61658ffb7787001f, 98, 65535, 0xffffffff,
    0xd07b2c191e09de3b, 43, 1, 0x80000000,
    0x25739a9897a9ba2e, 6, 45093, 1,
    0x9764f8e37f0977a6, 211, 65535, 0xfffffffe,
    0x764c5deff8fe021d, 84, 0, 6,
};
static const uint64_t arithmetic_idioms_31012784_palette[] = {-1, 0x1000000, 32768, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_31012784_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_35382207(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_xor(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old ^ x;
  int32_t t = now == 0;
  return t;
}
static const uint64_t arithmetic_idioms_35382207_inputs[] = {
    0xca009717f87d8879, 25, 0, 0x80000000,
    31, 75, 2, 0xfffffffe,
    0xd07b2c191e09de1c, 157, 3, 0x7fffffff,
    0xfc3ec43c80000000, 124, 0x80000000, 0xffffffff,
    0x553e5cce52fac8dc, 177, 0xfa64ef42, 0xfffffffd,
    0x727966d1349144b1, 90, 0xf44c1f88, 0xfffffffe,
    0x862c785568cc7959, 142, 0x7fffffff, 3,
    0x2e7cf16107827787, 85, 0xfffffffe, 0x80000000,
    0xca009717f87d8879, 124, 1, 0xffffffff,
    0x7253b92af3d3cf92, 59, 0xcea84ba3, 0xcea84ba3,
    0x4a770a71529b22cd, 208, 0xffffffff, 0x9066662b,
    0xe2111db7263875b5, 94, 3, 1,
};
static const uint64_t arithmetic_idioms_35382207_palette[] = {2, 1, 3, 1, 1, 0xffffffff, 3, 1};
static const struct Array arithmetic_idioms_35382207_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_37256641(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old - (uint16_t)x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_37256641_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0x2e7cf161078277a6, 64, 6, 0xffffffff,
    0x3c79fde92d0ecd49, 5, 7, 0,
    31, 110, 0x80000000, 0x1000001,
    0xe44646b407000000, 117, 0x81000001, 0xff000000,
    0xaa85a2087f7d8879, 117, 0x1000000, 0xff000000,
    0xcd1761658ffb7787, 60, 0x27d9c03e, 0xfffffffc,
    0x323e2d2487827787, 110, 1, 0x1000001,
    0xe0850af08700001f, 98, 0xffffff, 0xffffffff,
    0xeff621289709de3b, 43, 0xff000001, 0x80000000,
    0x2e7cf161078277a6, 211, 0xffffffff, 0xfffffffe,
};
static const uint64_t arithmetic_idioms_37256641_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_37256641_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_49422619(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = (uint16_t)old - x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_49422619_inputs[] = {
    0x9a7bc33116876695, 20, 1, 1,
    0xe044ab2c34e754d9, 34, 0x80000000, 0x7fffffff,
    0x2e7cf161078277a6, 64, 6, 0xffffffff,
    0xfc3ec43c80000000, 110, 0, 0x1000001,
    0xeff621289709de1c, 43, 0xff000001, 0x80000000,
    0xaa85a2087f7d8898, 117, 0x1000000, 0xff000000,
    0xe0850af08700001f, 98, 0xffffff, 0xffffffff,
    0xd1438234c9413e40, 144, 0, 0,
    0x2e7cf16107827787, 211, 0xffffffff, 0xfffffffe,
    0, 177, 0xfffffffe, 4,
    0x323e2d24878277a6, 211, 0x7fffffff, 0xfffffffe,
    0x61658ffb77870000, 1, 65534, 0xffffffff,
};
static const uint64_t arithmetic_idioms_49422619_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_49422619_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_5925255(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, (int8_t)x, __ATOMIC_SEQ_CST);
  uint32_t now = old - x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_5925255_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0x2e7cf161078277a6, 64, 6, 0xffffffff,
    0x3c79fde92d0ecd49, 5, 7, 0,
    0xfc3ec43c80000000, 110, 0x80000000, 0x1000001,
    0x920c64f7624c31ed, 218, 0xfffffff4, 0,
    0x323e2d2487827787, 110, 1, 0x1000001,
    0xd07b2c191e09de1c, 43, 0xff000001, 0x80000000,
    31, 98, 0xffffff, 0xffffffff,
    31, 223, 0x7ffffffe, 0xffffffff,
    0x2e7cf161078277a6, 211, 0xffffffff, 0xfffffffe,
    0x42bc7b0cebc6de40, 60, 0xfffffffd, 0xfffffffc,
};
static const uint64_t arithmetic_idioms_5925255_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_5925255_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_69468759(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old - y;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_69468759_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0x3089c3b04aec43c8, 74, 0x1000001, 9,
    0xaa85a2087f7d8879, 117, 0x1000000, 0xff000000,
    0x323e2d24878277a6, 110, 1, 0x80000001,
    31, 177, 0xfffffffe, 4,
    0x3c79fde92d0ecd2a, 5, 7, 0,
    0xeff621289709de1c, 43, 0xff000001, 0x80000000,
    0xe0850af087000000, 98, 0xffffff, 0xffffffff,
    0x3089c3b04aec43e7, 74, 0x1000001, 0x80000009,
    0xe044ab2c34e754d9, 34, 0x80000000, 0x7fffffff,
    0x2e7cf16107827787, 211, 0xffffffff, 0xfffffffe,
};
static const uint64_t arithmetic_idioms_69468759_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_69468759_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_74199699(int32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old - x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_74199699_inputs[] = {
    0x9e3cfef496876695, 20, 0xffffffff80000001, 1,
    0xe044ab2c34e754d9, 34, 0xffffffff80000000, 0x7fffffff,
    0x2e7cf161078277a6, 64, 6, 0xffffffff,
    0x323e2d2487827787, 110, 1, 0x1000001,
    0xaa85a2087f7d8898, 117, 0x1000000, 0xff000000,
    0xd386ad65bc8fdca2, 206, 0x690f316f, 0,
    0, 177, -2, 4,
    0xfc3ec43c8000001f, 177, 0x7ffffffe, 4,
    0xd1438234c9413e40, 144, 0, 0,
    0xe0850af08700001f, 98, 0xffffff, 0xffffffff,
    0x323e2d2487827787, 211, 0x7fffffff, 0xfffffffe,
    0x2e7cf161078277a6, 223, -1, 0xffffffff,
};
static const uint64_t arithmetic_idioms_74199699_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_74199699_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_77448348(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, (uint16_t)x, __ATOMIC_SEQ_CST);
  uint32_t now = old - x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_77448348_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0xd1438234c9413e40, 144, 0, 0,
    0x2e7cf161078277a6, 64, 6, 0xffffffff,
    0x3c79fde92d0ecd49, 5, 7, 0,
    0xfc3ec43c80000000, 110, 0x80000000, 0x1000001,
    0xf371f4f2d9d331ed, 218, 0xfffffff4, 0,
    0x323e2d2487827787, 110, 1, 0x1000001,
    0xd07b2c191e09de1c, 43, 0xff000001, 0x80000000,
    0x61658ffb7787001f, 98, 0xffffff, 0xffffffff,
    0x61658ffb7787001f, 223, 0x7ffffffe, 0xffffffff,
    0x9764f8e37f0977a6, 211, 0xffffffff, 0xfffffffe,
    0xaba4828f634dde40, 60, 0xfffffffd, 0xfffffffc,
};
static const uint64_t arithmetic_idioms_77448348_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_77448348_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_recomputed.
NOINLINE uint32_t arithmetic_idioms_78104205(uint32_t x, uint32_t y) {
  uint32_t old = __atomic_fetch_sub(&g_u32, x, __ATOMIC_SEQ_CST);
  uint32_t now = old + x;
  return (int32_t)now < 0;
}
static const uint64_t arithmetic_idioms_78104205_inputs[] = {
    0x9a7bc331168766b4, 20, 1, 1,
    0x42bc7b0cebc6de40, 60, 0xfffffffd, 0xfffffffc,
    0xe044ab2c34e754d9, 34, 0x80000000, 0x7fffffff,
    0x3c79fde92d0ecd2a, 43, 3, 0x80000000,
    0xaa85a2087f7d8879, 117, 0x1000000, 0xff000000,
    0x2e7cf161078277a6, 211, 0xffffffff, 0xfffffffe,
    0x2a1a9c4ef97e7b83, 84, 0x2de33193, 6,
    0x647c5a490f04ef0e, 110, 0x80000002, 0x1000001,
    0xe0850af087000000, 98, 0xffffff, 0xffffffff,
    0xd1438234c9413e40, 144, 0, 0,
    31, 177, 0xfffffffe, 4,
    0x2e7cf16107827787, 64, 6, 0xffffffff,
};
static const uint64_t arithmetic_idioms_78104205_palette[] = {-1, 0x1000000, 0x80000000, 0xfffffffe, 9, 0x96f0cea1, -3, 6};
static const struct Array arithmetic_idioms_78104205_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_undone.
NOINLINE uint32_t arithmetic_idioms_10642824(uint32_t x, uint32_t y) {
  uint32_t now = __atomic_add_fetch(&g_u32, x, __ATOMIC_SEQ_CST);
  return now + x;
}
static const uint64_t arithmetic_idioms_10642824_inputs[] = {
    0x5c0cfc0f5ac9bde9, 82, 7, 2,
    0x3c79fe082d0ecb97, 101, 0xfffffff9, 0xffffffff,
    0x1effffffe1, 113, 0xffffffff, 0x73d3370d,
    0x2e7cf16107827787, 177, 1, 0,
    0x860421a7cb6ebd01, 11, 7, 7,
    0xc63f5b54787d8898, 113, 0x80000000, 7,
    0xca009736f87d87bf, 181, 0xfffffff9, 7,
    0x1a054fd7bc69ce50, 41, 8, 6,
    0xfc3ec45b7fffffa3, 47, 0x7ffffffd, 0xfffffffa,
    0x1a054fd7bc69cc9e, 190, 0xfffffffa, 6,
    0x903ff26c70fb1111, 47, 0x7fffffff, 0xfffffffa,
    0xa878cfd83c13ba48, 185, 0xfffffff8, 6,
};
static const uint64_t arithmetic_idioms_10642824_palette[] = {0xb97d2580, 0x7fffffff, 0xfffffffe, 7, 8, -2, 8, 0x507a026d};
static const struct Array arithmetic_idioms_10642824_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_undone.
NOINLINE uint32_t arithmetic_idioms_26685490(uint32_t x, uint32_t y) {
  uint32_t now = __atomic_sub_fetch(&g_u32, x, __ATOMIC_SEQ_CST);
  return now - x;
}
static const uint64_t arithmetic_idioms_26685490_inputs[] = {
    0xe405e6efb4e7564d, 67, 0xfffffffd, 0x800000,
    0x3c79fe082d0ecbb6, 239, 6, 0x17c31c68,
    0x1a054fd7bc69cd39, 34, 1, 0x800000,
    0xa280b2bbac027749, 148, 0x800001, 0x800000,
    0x2e7cf1800782772a, 145, 2, 0xff800001,
    0x5e01c547e97899c8, 225, 0, 1,
    0x323e2d38bd5ca227, 216, 0xd919fe9f, 0x800001,
    0x54080ca3c54eabe0, 226, 0xff800000, 2,
    0xc63f5b54787d88b7, 131, 0x7fffffff, 0xff7fffff,
    0xff16593e3fb11277, 12, 0xffffffff, 0xff800001,
    0x5540b65399d91dd0, 216, 0x80000000, 0x800001,
    0xaf480e2f8f552bf7, 54, 7, 0,
};
static const uint64_t arithmetic_idioms_26685490_palette[] = {0xffffffffff800000, 7, 0x7fffff, 0x7fffff, 1, 0x800001, 2, 0x800000};
static const struct Array arithmetic_idioms_26685490_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch atomic_result_undone.
NOINLINE uint32_t arithmetic_idioms_51672081(uint32_t x, uint32_t y) {
  uint32_t now = __atomic_sub_fetch(&g_u32, 13, __ATOMIC_SEQ_CST);
  return now + -12;
}
static const uint64_t arithmetic_idioms_51672081_inputs[] = {
    0xf03680fc6922863c, 139, 0xfffffff4, 2,
    0x746e3028c3401f1c, 79, 0xd49f2abd, 6,
    0xb675dc6061a00ed4, 143, 0x80000000, 1,
    0x6a0a0897805610a4, 16, 201, 201,
    0x7807151fa5e265ac, 130, 0xffffffff, 169,
    0xa878cfd83c13b9cc, 106, 2, 3,
    0x746e3028c3401f1c, 122, 0xffffffff, 201,
    0x807673785a1d976c, 141, 200, 0,
    0xf344839fbc63f7cc, 54, 201, 0xfffffff5,
    0xf03680fc6922863c, 56, 0xfffffff4, 0xfffffff4,
    0xee995effa46fd714, 48, 0x68383395, 0x76782ade,
    0xb675dc6061a00ed4, 29, 0xfffe7fff, 0,
};
static const uint64_t arithmetic_idioms_51672081_palette[] = {201, 0x7fffffff, 2, 201, -13, 170, 0xffffffff, -98304};
static const struct Array arithmetic_idioms_51672081_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_14440610(uint64_t x, uint64_t y) {
  uint64_t room = ~x;
  if (y <= room)
    return 5;
  o_u64 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_14440610_inputs[] = {
    0x860421a7cb6ebc66, 120, -1, 0x8000000000000000,
    0x2a5940cddf1aafd0, 168, 1, 1,
    155, 5, 0, 2,
    0x73a0a61e2e311e60, 60, -6, 5,
    0x860421a7cb6ebc66, 22, -3, -5,
    0xe964b7b16b832b2, 132, 0x3616c65d25d7b75e, 0xc9e939a25a2848a4,
    0x47955a860fb10fbb, 176, 0x7fffffffffffffff, 3,
    0x47955a860fb10fbb, 145, 0x264ffeed320e2ccb, 0,
    0x860421a7cb6ebc66, 178, -2, -2,
    0x19ef9a032d532416, 174, 0, -1,
    0xd608da678f5affb2, 232, 1, 0x7fffffffffffffff,
    0xc80bcddf69ceaa0f, 70, -3, 1,
};
static const uint64_t arithmetic_idioms_14440610_palette[] = {0, 9, 0x3616c65d25d7b75e, -6, 7, -33, 8, 9};
static const struct Array arithmetic_idioms_14440610_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_2007988(int64_t x, int64_t y) {
  int64_t room = ~x;
  if (y > room)
    return 5;
  o_i64 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_2007988_inputs[] = {
    0x860421a7cb6ebc66, 168, 0x8000000000000001, 0x8000000000000001,
    155, 5, 0, 2,
    0x860421a7cb6ebc66, 7, 1, 0x8000000000000000,
    0x860421a7cb6ebc66, 60, -6, 5,
    0x860421a7cb6ebc66, 188, 0x8000000000000000, 8,
    0xe964b7b16b832b2, 132, 0x3616c65d25d7b75e, 0xc9e939a2da2848a3,
    0x47955a860fb10fbb, 176, 0x7fffffffffffffff, 3,
    0x860421a7cb6ebc66, 120, -1, 0x8000000000000000,
    0xf202f377da73aaf8, 178, -2, 0x7ffffffffffffffe,
    0x860421a7cb6ebc66, 236, 31, -32,
    0xac11b4cf1eb5fec9, 52, 0, 0,
    0x860421a7cb6ebc66, 70, -3, 1,
};
static const uint64_t arithmetic_idioms_2007988_palette[] = {0, 9, 0x3616c65d25d7b75e, -6, 7, -33, 8, 9};
static const struct Array arithmetic_idioms_2007988_arrays[] = {{&o_i64, 1, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_20895786(int32_t x, int32_t y) {
  int32_t room = ~x;
  if (y > room)
    return 5;
  o_i32 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_20895786_inputs[] = {
    0x860421a7cb6ebc66, 168, 0xffffffff80000001, 0xffffffff80000001,
    155, 5, 0, 2,
    0x860421a7cb6ebc66, 7, 1, 0xffffffff80000000,
    0x43fc75702d0ecdc5, 164, 0x3be602a2, 1,
    0x860421a7cb6ebc66, 44, -1, -1,
    0x860421a7cb6ebc66, 217, 0xffffffff80400000, 7,
    0x860421a7cb6ebc66, 183, -2, 1,
    155, 53, 3, -2,
    0x860421a7cb6ebc66, 14, 0xffffffff80000000, 0xffffffff80000001,
    0x1a054fd7bc69ccdc, 44, 0, 0,
    0x8e383c2a0258f3cc, 96, 0xffffffff80000009, 0x7fffffff,
    0x860421a7cb6ebc66, 44, 0, -1,
};
static const uint64_t arithmetic_idioms_20895786_palette[] = {0, 9, 0x400001, -6, 7, -33, 8, 9};
static const struct Array arithmetic_idioms_20895786_arrays[] = {{&o_i32, 1, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_21252531(uint64_t x, uint64_t y) {
  uint64_t room = ~x;
  if (room < y)
    return 5;
  o_u64 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_21252531_inputs[] = {
    0x860421a7cb6ebc66, 168, 1, 1,
    0xa0fc9c058c3e72de, 120, -1, 0x8000000000000000,
    0x860421a7cb6ebc66, 174, 0, -1,
    0xba0ec1574442546c, 22, -3, -5,
    0xf202f377da73aaf8, 178, -2, 2,
    0x860421a7cb6ebc66, 60, 0x52942e483be602a2, 5,
    0x860421a7cb6ebc66, 176, 0x7fffffffffffffff, 3,
    0x860421a7cb6ebc66, 145, 0x264ffeed320e2ccb, 0,
    0x860421a7cb6ebc66, 60, 0xa5285c9077cc054a, 5,
    0xd608da678f5affb2, 232, 0x8000000000000001, 0x7fffffffffffffff,
    0x860421a7cb6ebc66, 236, 5, -32,
    0x860421a7cb6ebc66, 70, -3, 1,
};
static const uint64_t arithmetic_idioms_21252531_palette[] = {0, 9, 0x3616c65d25d7b75e, -6, 7, -33, 8, 9};
static const struct Array arithmetic_idioms_21252531_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_24785460(uint64_t x, uint64_t y) {
  uint64_t room = ~x;
  if (y >= room)
    return 5;
  o_u64 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_24785460_inputs[] = {
    0x860421a7cb6ebc66, 168, 1, 1,
    0x19ef9a032d532416, 174, 0, -1,
    0xa0fc9c058c3e72de, 120, -1, 0x8000000000000000,
    0x860421a7cb6ebc66, 7, 0xffffffff80000001, 0,
    0x860421a7cb6ebc66, 193, -6, 4,
    0x860421a7cb6ebc66, 60, 0x52942e483be602a2, 5,
    0x860421a7cb6ebc66, 176, 0x7fffffffffffffff, 3,
    0xf202f377da73aaf8, 178, -2, -2,
    0x860421a7cb6ebc66, 128, 9, 0xffffffff80000281,
    0x860421a7cb6ebc66, 232, 1, 0x7fffffffffffffff,
    0x860421a7cb6ebc66, 5, 0, 2,
    0x860421a7cb6ebc66, 7, 1, 0,
};
static const uint64_t arithmetic_idioms_24785460_palette[] = {0, 9, 0x3616c65d25d7b75e, -6, 7, -33, 8, 9};
static const struct Array arithmetic_idioms_24785460_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_29377317(uint64_t x, uint64_t y) {
  uint64_t room = ~x;
  o_u64 = room;
  if (y > room)
    return 5;
  o_u64 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_29377317_inputs[] = {
    0x860421a7cb6ebc66, 187, 2560, 0,
    0xbc038a8fd2f13371, 235, -7, 2561,
    0x860421a7cb6ebc66, 102, 7, 2560,
    0x83c13bc38000009b, 35, 0x8000000000000000, 0x8000000000000000,
    0x860421a7cb6ebc66, 168, 0, -2,
    0x860421a7cb6ebc66, 235, -2562, 2561,
    0x860421a7cb6ebc66, 13, -1, 0,
    0xca009717f87d8914, 35, -2, 0x8000000000000000,
    0x860421a7cb6ebc66, 192, 1, 0xffffffff80000001,
    0xd2b13e8ff38e7b14, 182, 513, -1,
    0x860421a7cb6ebc66, 40, 8, 33,
    0x860421a7cb6ebc66, 29, 0x10000000000001, 0x10000000000000,
};
static const uint64_t arithmetic_idioms_29377317_palette[] = {0, 6, 0, 0x1af379252ef9fd0b, 0x7fffffffffffffff, 2, 1, 4};
static const struct Array arithmetic_idioms_29377317_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_34726032(uint64_t x, uint64_t y) {
  uint64_t room = ~x;
  if (y > room)
    return 5;
  o_u64 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_34726032_inputs[] = {
    0x860421a7cb6ebc66, 168, 1, 1,
    0xa0fc9c058c3e72de, 120, -1, 0x8000000000000000,
    0x860421a7cb6ebc66, 174, 0, -1,
    0x860421a7cb6ebc66, 7, 0xffffffff80000001, 0,
    0x860421a7cb6ebc66, 193, -6, 4,
    0x860421a7cb6ebc66, 60, 0x52942e483be602a2, 5,
    0x860421a7cb6ebc66, 176, 0x7fffffffffffffff, 3,
    0xf202f377da73aaf8, 178, -2, -2,
    0x860421a7cb6ebc66, 128, 9, 0xffffffff80000281,
    0x860421a7cb6ebc66, 232, 1, 0x7fffffffffffffff,
    0x860421a7cb6ebc66, 5, 0, 2,
    0x860421a7cb6ebc66, 7, 1, 0,
};
static const uint64_t arithmetic_idioms_34726032_palette[] = {0, 9, 0x3616c65d25d7b75e, -6, 7, -33, 8, 9};
static const struct Array arithmetic_idioms_34726032_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_45263775(uint64_t x, uint64_t y) {
  uint64_t room = -x;
  if (y > room)
    return 5;
  o_u64 = 7;
  return 9;
}
static const uint64_t arithmetic_idioms_45263775_inputs[] = {
    0x860421a7cb6ebc66, 168, 1, 1,
    155, 5, 0, 2,
    0x860421a7cb6ebc66, 145, 0x264ffeed320e2ccb, 0,
    0xe964b7b16b832b2, 132, 0x3616c65d25d7b75e, 0xc9e939a2da2848a3,
    0x860421a7cb6ebc66, 60, -5, 5,
    0xa0fc9c058c3e72de, 120, -1, 0x8000000000000000,
    0xf202f377da73aaf8, 178, -2, -2,
    0x19ef9a032d532416, 174, 0, -1,
    0x860421a7cb6ebc66, 52, 0, 0,
    0x860421a7cb6ebc66, 176, 0x7fffffffffffffff, 3,
    0x860421a7cb6ebc66, 232, 1, 0x7fffffffffffffff,
    0x860421a7cb6ebc66, 176, -4, 3,
};
static const uint64_t arithmetic_idioms_45263775_palette[] = {0, 9, 0x3616c65d25d7b75e, -6, 7, -33, 8, 9};
static const struct Array arithmetic_idioms_45263775_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch complement_below_addend.
NOINLINE int32_t arithmetic_idioms_66790662(uint8_t x, uint8_t y) {
  int32_t t = ~x;
  uint8_t room = t;
  int32_t t2 = y > room;
  if (t2)
    return 5;
  o_u8 = (uint8_t)x + y;
  return 9;
}
static const uint64_t arithmetic_idioms_66790662_inputs[] = {
    0x369680e0850af19e, 188, 0, 255,
    0xc08434f96dd77b5, 222, 9, 5,
    0xba0ec1574442546c, 22, 6, 254,
    0x6c95e9c88c8d6925, 51, 127, 127,
    0xca009717f87d8990, 131, 1, 0,
    0xa5f061346f2d530, 45, 160, 1,
    0x369680e0850af19e, 159, 223, 32,
    0x7a476a54735581cc, 96, 255, 253,
    0x369680e0850af19e, 51, 128, 127,
    0x4207ac379e5fef3c, 59, 6, 7,
    0x6c95e9c88c8d6925, 72, 254, 0,
    0x4b8bfc3ec43d97, 198, 0, 128,
};
static const uint64_t arithmetic_idioms_66790662_palette[] = {103, 9, 5, 9, 5, 244, 127, 5};
static const struct Array arithmetic_idioms_66790662_arrays[] = {{&o_u8, 1, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch converted_product_divided_back.
NOINLINE int32_t arithmetic_idioms_41998012(uint64_t x, uint64_t y) {
  uint64_t product = (int64_t)x * y;
  uint32_t back = product;
  uint32_t left = x;
  uint32_t right = y;
  o_u64 = product;
  return back / left != right;
}
static const uint64_t arithmetic_idioms_41998012_inputs[] = {
    0x77e006c9c78277a6, 143, 0x80000000, 0x7fffffff,
    0, 56, 0x7fffffff, 0,
    0x782778700000000, 63, -1, 1,
    0x8d86992ecb6ebb6e, 81, 8, -1,
    0x94012e2ff0fb10f2, 80, 1, 2,
    0xc611a74a9dce6c7f, 52, 0xd5b2ea05f2fe987b, 3,
    0x3e1f621e4000001f, 218, 0xffffffff80000000, 0xffffffff80000000,
    0x323e2d2487827787, 169, 0x7fffffff, 1,
    0xbb15973ab96b159, 33, 0x546c49629e734faa, 0x546c49629e734faa,
    0xca009717f87d8898, 26, -1, -1,
    0xd4a6c8b34000001f, 124, 0xffffffff7ffffffd, 0x80000001,
    0xc63f5b54787d8898, 26, -1, 0xffffffff7fffffff,
};
static const uint64_t arithmetic_idioms_41998012_palette[] = {0, -1, 0xffffffff80000001, -1, 1, 1, 0x80000000, 0x7fffffffffffffff};
static const struct Array arithmetic_idioms_41998012_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch converted_product_divided_back.
NOINLINE int32_t arithmetic_idioms_50398899(uint32_t x, uint32_t y) {
  uint32_t product = (int64_t)x * y;
  int32_t back = product;
  int32_t left = x;
  int32_t right = y;
  o_u32 = product;
  return back / left != right;
}
static const uint64_t arithmetic_idioms_50398899_inputs[] = {
    0xabb7bc71f607c01f, 217, 0x4b926f57, 16384,
    0, 128, 0x80000000, 0,
    0x30210d3e5b75da78, 124, 8, 7,
    0x2204c25be21e4000, 103, 1, 0x80004000,
    0x2e7cf16107827787, 238, 0xffffffff, 1,
    0x9153301accba0898, 142, 16385, 0x80004001,
    0x95146bde4cba0879, 29, 16385, 16385,
    0xa6489669e60a2494, 16, 0xfffffffe, 0xe3299e6,
    0xf743b8b0ba44401f, 217, 0xcb926f59, 16384,
    0x16b98990b018e76c, 139, 0x428a6034, 0xffffffff,
    0x16b98990b018e78b, 139, 0x428a6034, 0x7fffffff,
    0, 238, 0x7fffffff, 0,
};
static const uint64_t arithmetic_idioms_50398899_palette[] = {8, 16384, -1, 6, 1, 0, 16385, 0xe2be10ed};
static const struct Array arithmetic_idioms_50398899_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch converted_product_divided_back.
NOINLINE int32_t arithmetic_idioms_65802121(uint64_t x, uint64_t y) {
  uint64_t product = (int64_t)x * y;
  int32_t back = product;
  int32_t left = x;
  int32_t right = y;
  o_u64 = product;
  return back / left != right;
}
static const uint64_t arithmetic_idioms_65802121_inputs[] = {
    0x77e006c9c78277a6, 143, 0x80000000, 0x7fffffff,
    0, 56, 0x7fffffff, 0,
    0x3c7a3cecfd650df3, 33, -1, 0x546c49629e734faa,
    0xc611a74a9dce6c60, 52, 0xd5b2ea05f2fe987b, 3,
    0x8d86992ecb6ebb4f, 81, 8, -1,
    0x94012e2ff0fb10f2, 80, 1, 2,
    0x323e2d2487827787, 169, 0x7fffffff, 1,
    0x3e1f621e4000001f, 218, 0xffffffff80000000, 0xffffffff80000000,
    0x782778700000000, 63, -1, 1,
    0xca009717f87d8879, 26, -1, -1,
    0x637428061f62203, 224, 9, 0x80000000,
    0xc63f5b54787d8879, 26, -1, 0xffffffff7fffffff,
};
static const uint64_t arithmetic_idioms_65802121_palette[] = {0, -1, 0xffffffff80000001, -1, 1, 1, 0x80000000, 0x7fffffffffffffff};
static const struct Array arithmetic_idioms_65802121_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch converted_product_divided_back.
NOINLINE int32_t arithmetic_idioms_79193381(uint32_t x, uint32_t y) {
  uint32_t product = x * y;
  int32_t back = product;
  int32_t left = x;
  int32_t right = y;
  o_u32 = product;
  return back / left != right;
}
static const uint64_t arithmetic_idioms_79193381_inputs[] = {
    0x2e7cf16107827787, 94, 0xffffffff, 1,
    0xf6ac7c6e7ff9a91f, 36, 0x4a0c10f6, 0x5ffde180,
    0, 45, 7, 0,
    0x94012e2ff0fb1111, 182, 0x7fffffff, 0xfffffffe,
    0x5bfcf66407a4a634, 219, 0xfffffffd, 0x5ffde181,
    0xfc3ec43c8000001f, 78, 0x80000000, 0xfffffffd,
    0x95f24830f878d869, 80, 0xab044c8f, 0xffffffff,
    0x323e2d2487827787, 94, 0xffffffff, 0x80000001,
    0x8136ff462c4fc01f, 127, 0xa0021e80, 0x5ffde180,
    0xa77d9331b4b9598e, 80, 1, 0xa0021e7e,
    0x833e226bd2c91e18, 105, 0xa0021e7f, 0x7fffffff,
    0x49c6842fd38e1191, 175, 0x5ffde181, 0x5ffde182,
};
static const uint64_t arithmetic_idioms_79193381_palette[] = {0, 0x80000000, -1, -3, -3, 8, 1, 1};
static const struct Array arithmetic_idioms_79193381_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch converted_product_divided_back.
NOINLINE int32_t arithmetic_idioms_9608515(uint32_t x, uint32_t y) {
  uint32_t product = (int64_t)x * y;
  int64_t back = product;
  int64_t left = x;
  int64_t right = y;
  o_u32 = product;
  return back / left != right;
}
static const uint64_t arithmetic_idioms_9608515_inputs[] = {
    0xabb7bc71f607c01f, 217, 0x4b926f57, 16384,
    0, 128, 0x80000000, 0,
    0x95146bde4cba0879, 29, 16385, 16385,
    0xae0e5662b9e25cd9, 116, 0x42f6e49a, 0x89d0a499,
    0, 128, 1, 0,
    0xfc3ec43c8000001f, 81, 0xffffffff, 0x80000000,
    0x667123819db3ce32, 37, 0xfffffffd, 7,
    0x28025c5fe1f621e4, 191, 4, 1,
    0x30210d3e5b75da78, 124, 8, 7,
    0x59c1da682de1c000, 231, 16383, 16384,
    0xa6489669e60a24b3, 16, 0xfffffffe, 0xe3299e6,
    0x78f5aff17000001f, 176, 16384, 0xffffc000,
};
static const uint64_t arithmetic_idioms_9608515_palette[] = {8, 16384, -1, 6, 1, 0, 16385, 0xe2be10ed};
static const struct Array arithmetic_idioms_9608515_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch difference_above_its_operand.
NOINLINE int32_t arithmetic_idioms_10088496(uint32_t x, uint32_t y) {
  int32_t rest = x - y;
  o_u32 = rest;
  if (rest > x)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_10088496_inputs[] = {
    0xae067e07ad64de4a, 25, 0xfffffffe, 0xfffffff3,
    0xa878cfb93c13bcd3, 205, 0, 8,
    0x7807151fa5e266c3, 232, 12, 0,
    279, 81, 9, 9,
    0x2e7cf16107827822, 58, 0, 1,
    0xca009717f87d8914, 224, 0, 0xffffffff,
    0xaa4542442d64ddce, 30, 0x7fffffff, 0xfffffff4,
    0xfc3ec43c80000117, 233, 0x80000000, 0,
    0x323e2d2487827822, 58, 0, 0x80000001,
    279, 233, 0, 0,
    0xca009717f87d8990, 211, 1, 0,
    0x1a054fd7bc69ccdc, 224, 8, 0xffffffff,
};
static const uint64_t arithmetic_idioms_10088496_palette[] = {12, 45, 7, 45, 4, 0, 4, 6};
static const struct Array arithmetic_idioms_10088496_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch difference_above_its_operand.
NOINLINE int32_t arithmetic_idioms_60578186(uint16_t x, uint16_t y) {
  uint16_t rest = x - y;
  o_u16 = rest;
  int32_t t = rest > x;
  if (t)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_60578186_inputs[] = {
    0xca009717f87d8990, 81, 32768, 32767,
    0xa5150505ae05563e, 157, 0, 5,
    279, 97, 65535, 65535,
    0x94012e2ff0fb1209, 49, 2, 0,
    0xed8a36f6dac3e7ac, 174, 32767, 2,
    0xcd1761658ffb7822, 44, 0, 1,
    0xe5b31b20526d317b, 194, 7, 49191,
    0x1e89a5c9c6cfe25, 178, 65534, 512,
    0xca009717f87d8990, 49, 1, 0,
    279, 44, 0, 0,
    0x818b6526cbbef89e, 112, 65535, 32768,
    0x94012e2ff0fb118d, 120, 0, 65534,
};
static const uint64_t arithmetic_idioms_60578186_palette[] = {32767, 5, 513, 6, 32768, -2, 4, 513};
static const struct Array arithmetic_idioms_60578186_arrays[] = {{&o_u16, 1, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch difference_above_its_operand.
NOINLINE int32_t arithmetic_idioms_74288005(uint64_t x, uint64_t y) {
  uint64_t t = x - y;
  uint64_t rest = t;
  o_u64 = rest;
  int32_t t2 = rest >= x;
  if (t2)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_74288005_inputs[] = {
    0x8d86992ecb6ebc66, 194, -1, 7,
    0xe405e6efb4e75555, 129, 9, -1,
    155, 98, 0, 0,
    0x78277870000009b, 25, -3, -2,
    0x6fc00d938f04f025, 159, 0xffffffff80000002, 1,
    0x1a054fd7bc69ccdc, 128, 6, -3,
    0xca009717f87d8914, 98, 1, 0,
    279, 45, 5, 5,
    0xf202f377da73aaf8, 161, 5, 0,
    0xdb6dd7ed4264bc7c, 179, 0x29140db3b71e6b04, 6,
    0x6044ab2c34e75555, 143, 9, 0x7fffffffffffffff,
    0xca009717f87d8990, 143, -1, -2,
};
static const uint64_t arithmetic_idioms_74288005_palette[] = {1, -2, 7, 0xecb0936e131a950d, 0xbdc8b343bcfd54c9, 0, 6, 0xda5d32f05c14c507};
static const struct Array arithmetic_idioms_74288005_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_of_a_branching_product_test.
NOINLINE int32_t arithmetic_idioms_11223619(uint32_t u, uint32_t y) {
  uint32_t x = u;
  int32_t r = 4;
  if (u != 0) {
    r = 4;
    if ((x * y) / x != y) {
      o_u32 = 1;
      r = 11;
    }
  }
  return r;
}
static const uint64_t arithmetic_idioms_11223619_inputs[] = {
    0xca009717f87d89ce, 51, 0xffffffff, 4,
    0x3ea48d65aeb0de53, 114, 1, 0xffffffff,
    0xd608da678f5aff93, 106, 11, 5,
    0x860421a7cb6ebbcb, 86, 0xa372bdcf, 0,
    0xca009717f87d89ce, 14, 0x7fffffff, 0xfffffffe,
    0xca009717f87d89ce, 40, 0x80000000, 0x80000007,
    0x6377dda94bb53dac, 78, 4, 8192,
    0xb711971a8317ff2, 168, 0, 0,
    0x5e01c547e97899e7, 135, 1, 1,
    0xca009717f87d89ce, 98, 0x9d352da2, 0x9d352da1,
    0xca009717f87d89ce, 24, 0xffffffff, 0x7fffffff,
    0xca009717f87d89ce, 76, 0x80000000, 0x80000000,
};
static const uint64_t arithmetic_idioms_11223619_palette[] = {0, -2, 12, 0xffffffff, 4, 8192, 7, 1};
static const struct Array arithmetic_idioms_11223619_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_of_a_branching_product_test.
NOINLINE int32_t arithmetic_idioms_16558924(uint64_t u, uint64_t y) {
  uint64_t x = u;
  int32_t r = 6;
  if (u != 0) {
    r = 4;
    uint64_t t = x * y;
    uint64_t t2 = t / x;
    if (y != t2) {
      o_u64 = 1;
      r = 11;
    }
  }
  return r;
}
static const uint64_t arithmetic_idioms_16558924_inputs[] = {
    0xca009717f87d89ce, 131, 0x7fffffffffffffff, -1,
    0xb588f58ead64ddaf, 175, 1, 0,
    0x9b83a5b6f0fb116e, 121, 9, 9,
    0xca009717f87d88f5, 65, 0x7ffffffe, 10,
    0xca009717f87d89ce, 42, -1, 0x8000000000000000,
    0xca009717f87d89ce, 10, -3, 0xc8add0ad15a6b7dc,
    0x9b83a5b6f0fb11ac, 127, 0, 0,
    0x5004b8bfc3ec4444, 169, 0xffffffff8000000c, 1,
    0xd1830e9ef87d88f5, 237, 1, 0xffffffff80000008,
    0xca009717f87d89ce, 119, 0xdd7e6c52e381ae07, 0xdd7e6c52e381ae09,
    0xb588f58ead64ddaf, 224, 257, 258,
    0xca009717f87d89ce, 131, 0x7fffffffffffffff, 0x7ffffffffffffffe,
};
static const uint64_t arithmetic_idioms_16558924_palette[] = {-2, -3, 1, 257, 8, -12, -1, 75};
static const struct Array arithmetic_idioms_16558924_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_of_a_branching_product_test.
NOINLINE int32_t arithmetic_idioms_25668217(uint64_t u, uint32_t y) {
  uint32_t x = u;
  int32_t r = 4;
  if (u != 0) {
    r = 4;
    uint32_t t = x * y;
    uint32_t t2 = t / x;
    int32_t t3 = t2 != u;
    if (t3) {
      o_u32 = 1;
      r = 11;
    }
  }
  return r;
}
static const uint64_t arithmetic_idioms_25668217_inputs[] = {
    0xca009717f87d89ce, 222, 1, 0x80000000,
    124, 239, 4, 4,
    0xca009717f87d89ce, 164, -5, 1,
    0xca009717f87d89ce, 175, -1, 0xffffffff,
    0xca009717f87d89ce, 181, 3, 0xfffffffc,
    0xca009717f87d89ce, 199, 1, 0,
    0xca009717f87d89ce, 175, -1, 0xfffffffd,
    0xca009717f87d89ce, 192, 1, 0xffffffff,
    0xca009717f87d88f5, 63, 0, 0,
    0xca009717f87d89ce, 134, 0xffffffff80000004, 5,
    0xca009717f87d89ce, 181, 3, 2,
    0xca009717f87d89ce, 189, 1, 2,
};
static const uint64_t arithmetic_idioms_25668217_palette[] = {-1, 0x7fffffffffffffff, 5, 1, 0x661cb4f7, 0xffffffff, 0x7fffffff, 0};
static const struct Array arithmetic_idioms_25668217_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_of_a_branching_product_test.
NOINLINE int32_t arithmetic_idioms_74147424(uint32_t u, uint32_t y) {
  uint32_t x = u;
  int32_t r = 4;
  if (u != 3) {
    r = 4;
    if ((x * y) / x != y) {
      o_u32 = 1;
      r = 11;
    }
  }
  return r;
}
static const uint64_t arithmetic_idioms_74147424_inputs[] = {
    0xca009717f87d89ce, 68, 65536, 0x8b4b451b,
    0xca009717f87d88f5, 65, 0x7fffffff, 1,
    0xca009717f87d89ce, 142, 0xfffffffe, 65537,
    0xbe24e8ac78696564, 210, 7, 8,
    0xca009717f87d89ce, 60, 0x80000000, 0xfffffff4,
    124, 137, 1, 5,
    0xca009717f87d89ce, 109, 0x80000001, 0x7fffffff,
    0xd07b2c191e09de98, 213, 3, 4,
    0xca009717f87d89ce, 18, 0xfffffffe, 0xffffffff,
    0xca009717f87d89ce, 73, 0x80000000, 0x53f4ac61,
    0x9717f87d8879007c, 230, 7, 6,
    0xca009717f87d89ce, 205, 0xfffffffb, 5,
};
static const uint64_t arithmetic_idioms_74147424_palette[] = {122, 5, 0x7fffffff, -122, 4, 2, 65536, 0};
static const struct Array arithmetic_idioms_74147424_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_of_a_branching_product_test.
NOINLINE int32_t arithmetic_idioms_93409137(uint64_t u, uint64_t y) {
  uint64_t x = u;
  int32_t r = 4;
  int32_t t = u != 0;
  if (t) {
    r = 4;
    if ((x * y) / x == y) {
      o_u64 = 1;
      r = 11;
    }
  }
  return r;
}
static const uint64_t arithmetic_idioms_93409137_inputs[] = {
    0xca009717f87d89ce, 207, 11, 5,
    124, 163, -1, -2,
    0xfd89e86690b33b55, 92, 12, -1,
    0xca009717f87d89ce, 103, 1, 0,
    0xbe8a1ee2256edec8, 72, 0xffffffff7fffffff, 0x7fffffffffffffff,
    124, 71, 0, 16,
    0xd1830e9ef87d88f5, 127, -2, 4,
    0xca009717f87d89ce, 114, -1, 1,
    124, 173, -1, -1,
    0xd1830e9ef87d88f5, 110, 0x4544b0e5973bdd83, 0x8000000000000000,
    0xca009717f87d89ce, 16, 1, 0xa2d871e96936ecb5,
    0xca009717f87d89ce, 16, 1, 0xa2d871e8e936ecb4,
};
static const uint64_t arithmetic_idioms_93409137_palette[] = {0x8000000000000000, -2, 0x8f7ea0b2f55a00d0, 0, -2, 3, 0xbabb4f1a68c4227c, 0xbabb4f1a68c4227b};
static const struct Array arithmetic_idioms_93409137_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_1379227(uint64_t u, uint64_t y, int32_t s) {
  uint64_t t = u << s;
  uint64_t x = t;
  int32_t r = 1;
  int32_t t2 = x != 0;
  if (t2)
    r = (x * y) / x != y;
  return r;
}
static const uint64_t arithmetic_idioms_1379227_inputs[] = {
    0, 0, 2, 0x3ff001, 0,
    1, 0, -2, 0x8000000000000000, 28,
    0, 0, 1, -1, 0,
    1, 0, 0, 0, 0,
    1, 0, 5, -1, 0,
    1, 0, -1, -1, 0,
    0, 0, 0xffffffff80000001, 1, 16,
    0, 0, 0x6922ff49235e7701, 0, 28,
    0, 0, 1, 0x8000000000000000, 0,
    0, 0, 1, 65536, 16,
    1, 0, -1, -65535, 16,
    1, 0, 2, 0x9d67d0f339de2038, 0,
};
#endif

// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_37170323(uint64_t u, uint64_t y, int32_t s) {
  uint64_t x = u << s;
  int32_t r = 1;
  int32_t t = x != 1;
  if (t)
    r = (x * y) / x == y;
  return r;
}
static const uint64_t arithmetic_idioms_37170323_inputs[] = {
    1, 0, 1, 2, 28,
    0, 0, 3, 0xffffffff80000000, 0,
    1, 0, -1, 0, 0,
    0, 0, 0xad240415a06dae57, -1, 0,
    1, 0, 1, 2, 0,
    1, 0, 2, 1, 0,
    0, 0, -2, 5, 28,
    0, 0, 0x8000000000000000, 2, 0,
    1, 0, 2, 3, 0,
    1, 0, 0x7fffffffffffffff, 0, 16,
    0, 0, 3, -3, 16,
    1, 0, -1, 1, 0,
};

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_46842406(uint64_t u, uint64_t y, int32_t s) {
  uint64_t t = u << s;
  uint64_t x = t;
  int32_t r = 8;
  uint8_t t2 = (uint8_t)x;
  int32_t t3 = t2 != 0;
  if (t3) {
    uint64_t t4 = x * y;
    uint64_t t5 = t4 / x;
    int32_t t6 = t5 != y;
    int32_t t7 = 0;
    if (t6) {
      t7 = 3;
    } else {
      t7 = 8;
    }
    r = t7;
  }
  return r;
}
static const uint64_t arithmetic_idioms_46842406_inputs[] = {
    3, 0, -1, 0xa26ea7f6f1d403d1, 0,
    8, 0, 7, 8, 0,
    3, 0, 0x8000000a, -1, 0,
    8, 0, 0x8000000080000001, 0, 0,
    8, 0, 0, 0, 28,
    3, 0, -2, 0x8000000000000000, 0,
    8, 0, -1, 1, 0,
    3, 0, 0xcac60e8773b4869d, 7, 0,
    8, 0, 0x7fffffffffffffff, 0, 0,
    3, 0, 0xffffffff80000002, -8, 0,
    8, 0, 1, 3, 28,
    8, 0, 7, 6, 0,
};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_50050601(uint32_t u, uint32_t y, int32_t s) {
  uint32_t x = u << s;
  int32_t r = 0;
  if (x != 0)
    r = (x * y) / x != y;
  return r;
}
static const uint64_t arithmetic_idioms_50050601_inputs[] = {
    1, 0, 0xfffffffd, 9, 0,
    0, 0, 1, 0xffffffff, 0,
    1, 0, 5, 0x4fffffec, 28,
    0, 0, 0xffffffff, 0, 0,
    1, 0, 0x7fffffff, 0xffffffed, 28,
    0, 0, 0x80000000, 1, 0,
    0, 0, 0, 0xffffffff, 16,
    0, 0, 3, 5, 0,
    1, 0, 0xffffffec, 0xffffffec, 0,
    0, 0, 0x7fffffff, 0, 0,
    1, 0, 6, 0xfffffffd, 0,
    0, 0, 1, 0xffffffed, 0,
};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_7525458(uint64_t u, uint64_t y, int32_t s) {
  uint64_t x = u << s;
  int32_t r = 2;
  int32_t t = x != 0;
  if (t) {
    int32_t t2 = (x * y) / x == y;
    int32_t t3 = 0;
    if (t2) {
      t3 = 8;
    } else {
      t3 = 3;
    }
    r = t3;
  }
  return r;
}
static const uint64_t arithmetic_idioms_7525458_inputs[] = {
    8, 0, 3, 0, 16,
    3, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe, 0,
    8, 0, 1, 5, 0,
    3, 0, -2, -1, 28,
    2, 0, 0, 0, 0,
    3, 0, -1, -1, 0,
    3, 0, 3, 0xffffffff80000001, 0,
    3, 0, 0x8000000000000000, 8, 0,
    3, 0, 0xffffffff7ffdffff, -1, 0,
    8, 0, 5, 1, 0,
    8, 0, 4, 4, 0,
    3, 0, 0x20000, -4, 16,
};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_75479999(uint32_t u, uint32_t y, int32_t s) {
  uint32_t x = u << s;
  int32_t r = 8;
  if (x != 0)
    r = (x * y) / x == y ? 8 : 3;
  return r;
}
static const uint64_t arithmetic_idioms_75479999_inputs[] = {
    8, 0, 2, 7, 16,
    3, 0, 0xffffffff, 0xffffffff, 0,
    8, 0, 1, 0, 0,
    8, 0, 7, 0x1ef070cc, 0,
    8, 0, 0, 0xfffffffd, 0,
    3, 0, 0xfffffffe, 0xfffffffd, 28,
    3, 0, 0xfacbe1b5, 0x518f2cd9, 0,
    3, 0, 7, 0x7fffffff, 0,
    8, 0, 0x7fffffff, 0, 0,
    8, 0, 0x11f51d08, 1, 0,
    8, 0, 1, 0xffffffff, 0,
    3, 0, 0xffffffff, 0x80000048, 28,
};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_75638704(uint32_t u, uint32_t y, int32_t s) {
  uint32_t x = u << s;
  int32_t r = 0;
  if (x != 5)
    r = (x * y) / x != y;
  return r;
}
static const uint64_t arithmetic_idioms_75638704_inputs[] = {
    1, 0, 0xffffffff, 0xfffffffd, 28,
    0, 0, 1, 0xf87cfed6, 0,
    1, 0, 29, 0xffffffff, 0,
    0, 0, 20, 0, 0,
    0, 0, 0x7fffffff, 1, 0,
    1, 0, 0xfffffffb, 0x80000000, 0,
    1, 0, 0x80000000, 29, 0,
    0, 0, 9, 8, 0,
    0, 0, 0xffffffff, 1, 0,
    0, 0, 7, 7, 0,
    0, 0, 6, 7, 0,
    0, 0, 5, 29, 0,
};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_8547703(uint64_t u, uint64_t y, int32_t s) {
  uint64_t x = u << s;
  int32_t r = 1;
  int32_t t = x != 5;
  if (t)
    r = (x * y) / x == y;
  return r;
}
static const uint64_t arithmetic_idioms_8547703_inputs[] = {
    1, 0, 2, 3, 0,
    0, 0, 0x7fffffffffffffff, 3, 16,
    1, 0, 1, 1, 0,
    1, 0, 5, -3, 0,
    0, 0, 0xad240415a06dae57, 0x80000000, 0,
    1, 0, -1, 0, 0,
    1, 0, 1, 0xb11fe66e2a177973, 0,
    0, 0, -2, -6, 28,
    0, 0, 0x8000000000000000, 4, 0,
    0, 0, 3, 0x8000000000000000, 16,
    1, 0, 1, 0xb11fe66eaa177974, 0,
    0, 0, 1, -4, 16,
};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_8998708(uint32_t u, uint32_t y, int32_t s) {
  uint32_t x = u << s;
  int32_t r = 2;
  if (x != 0)
    r = (x * y) / x == y;
  return r;
}
static const uint64_t arithmetic_idioms_8998708_inputs[] = {
    0, 0, 1, 0xfffffffd, 28,
    1, 0, 9, 8, 0,
    1, 0, 1, 1, 0,
    0, 0, 0x96a3aade, 0x80000000, 16,
    2, 0, 0, 1, 16,
    0, 0, 0x80000011, 0x7fffffff, 0,
    0, 0, 0x80000000, 19, 0,
    1, 0, 0xffffffff, 1, 0,
    1, 0, 1, 0xffffffff, 0,
    1, 0, 1, 0xf87cfed6, 0,
    1, 0, 1, 0, 0,
    1, 0, 2, 3, 0,
};
#endif

#if defined ALL
// From the sketch guard_of_a_product_test.
NOINLINE int32_t arithmetic_idioms_95324315(uint64_t u, uint64_t y, int32_t s) {
  uint64_t x = u << s;
  int32_t r = 3;
  int32_t t = x != 0;
  if (t) {
    int32_t t2 = (x * y) / x != y;
    int32_t t3 = 0;
    if (t2) {
      t3 = 3;
    } else {
      t3 = 8;
    }
    r = t3;
  }
  return r;
}
static const uint64_t arithmetic_idioms_95324315_inputs[] = {
    8, 0, 3, 0, 16,
    3, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe, 0,
    8, 0, 1, 5, 0,
    3, 0, 0, 0, 0,
    3, 0, -2, -1, 28,
    3, 0, -1, -1, 0,
    8, 0, 5, 1, 0,
    3, 0, 0x20000, 0xfffffffffff80004, 0,
    8, 0, 0xfffffffffffdffff, 0, 0,
    3, 0, 0x8000000000000000, 8, 0,
    3, 0, 1, 0x8f3f3c35fc75cb07, 16,
    8, 0, 1, 2, 0,
};
#endif

#if defined ALL
// From the sketch high_part_of_narrow_factors.
NOINLINE uint64_t arithmetic_idioms_19002922(uint8_t x, uint8_t y) {
  uint32_t product = (uint32_t)x * (uint32_t)y;
  return product >> 11;
}
static const uint64_t arithmetic_idioms_19002922_inputs[] = {
    0, 0, 0, 43,
    5, 0, 255, 44,
    0, 0, 44, 0,
    0, 0, 7, 1,
    31, 0, 254, 253,
    0, 0, 1, 0,
    29, 0, 237, 255,
    30, 0, 254, 244,
    0, 0, 127, 2,
    0, 0, 0, 0,
    1, 0, 214, 11,
    0, 0, 128, 2,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch high_part_shifted.
NOINLINE uint64_t arithmetic_idioms_20774417(uint32_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)y;
  unsigned __int128 product = (unsigned __int128)x * t;
  return product >> 71;
}
static const uint64_t arithmetic_idioms_20774417_inputs[] = {
    0, 0, 0xffffffff, 6,
    0, 0, 0, 0x511c42310b2b7e25,
    0, 0, 1, 0,
    0, 0, 9, 1,
    19, 0, 5040, 0x8000000000000000,
    0x1c88f0c, 0, 0xe4478679, 0xfffffff9c20b52b7,
    0, 0, 0xfef813aa, 0xfef813ab,
    0xffffff, 0, 0x7fffffff, -2,
    0, 0, 9, 8,
    0, 0, 5112, 5112,
    0, 0, 0x80000000, 71,
    0, 0, 2, 0,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch high_part_shifted.
NOINLINE int64_t arithmetic_idioms_30875151(int64_t x, int64_t y) {
  __int128 t = (__int128)x;
  __int128 t2 = (__int128)y;
  __int128 product = t * t2;
  return product >> 63;
}
static const uint64_t arithmetic_idioms_30875151_inputs[] = {
    -1, 0, 0x7fffffff, -3968,
    0, 0, -4032, 0xffffffff80000001,
    -1, 0, -1, 3969,
    0, 0, 126, 0,
    0x7ffffffffffffffe, 0, 0x8000000000000001, 0x8000000000000001,
    0, 0, 1, 62,
    0, 0, 0, 0x8000000000000000,
    0, 0, 0x7fffffff, 1,
    0x7fffffffffffffff, 0, 0x8000000000000000, 0x8000000000000001,
    -4031, 0, 0x7fffffffffffffff, -4031,
    0, 0, 0x7ffffffe, 0x7fffffff,
    0x7ffffffe, 0, 0x8000000000000000, 0xffffffff80000002,
};
#endif

// From the sketch high_part_shifted.
NOINLINE uint32_t arithmetic_idioms_44751410(uint32_t x, int32_t y) {
  uint64_t product = (uint64_t)x * (uint64_t)y;
  uint64_t t = product >> 33;
  return t;
}
static const uint64_t arithmetic_idioms_44751410_inputs[] = {
    0x7fffffff, 0, 0xfffffffd, -2,
    0, 0, 0, 0,
    2, 0, 0x2e58ebc2, 33,
    0, 0, 1, 1,
    0x7fffffff, 0, 0x7fffffff, -1,
    0, 0, 5, 4,
    0x7ffffdcf, 0, 0xffffffff, -1121,
    0, 0, 0xffffffe0, 0,
    8, 0, 0x7fffffff, 33,
    0x60000000, 0, 0x80000000, 0xffffffff80000000,
    1, 0, 0xfffffffd, 4,
    0, 0, 2, 0x7fffffff,
};

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch high_part_shifted.
NOINLINE uint64_t arithmetic_idioms_92144776(uint64_t x, uint64_t y) {
  __int128 product = (unsigned __int128)x * (unsigned __int128)y;
  return product >> 65;
}
static const uint64_t arithmetic_idioms_92144776_inputs[] = {
    0, 0, 9, 4289,
    2143, 0, 0xfffffffffee77002, 4288,
    0, 0, 0xf62ec8000460b879, 0,
    -1, 0, -1, -1,
    -2261, 0, -232, -4289,
    1056, 0, 4224, 0x8000000000000000,
    0x1fffffffffffffff, 0, 0x8000000000000000, 0x7fffffffffffffff,
    0, 0, 1, 4225,
    0, 0, 4289, 1,
    -2, 0, -1, -3,
    32, 0, 65, -4290,
    1072, 0, 0x7fffffffffffffff, 4289,
};
#endif

#if defined ALL
// From the sketch high_part_shifted.
NOINLINE uint32_t arithmetic_idioms_96721817(uint32_t x, uint32_t y) {
  int64_t t = (int64_t)x;
  uint64_t product = t * (int64_t)y;
  return product >> 32;
}
static const uint64_t arithmetic_idioms_96721817_inputs[] = {
    65535, 0, 65536, 0xfffffbe1,
    0, 0, 65537, 1,
    0, 0, 0, 0,
    0, 0, 1, 2,
    32, 0, 0xffffffff, 33,
    0, 0, 0xfffffffe, 0,
    1, 0, 2, 0xffffffff,
    0, 0, 1, 0x80000000,
    760, 0, 1055, 0xb888d02e,
    0, 0, 0, 0x7fffffff,
    4, 0, 0xffffff7f, 5,
    0, 0, 32, 31,
};
#endif

#if defined __SIZEOF_INT128__
// From the sketch high_part_shifted.
NOINLINE int64_t arithmetic_idioms_97885739(int64_t x, int64_t y) {
  __int128 product = (__int128)x * (__int128)y;
  return product >> 71;
}
static const uint64_t arithmetic_idioms_97885739_inputs[] = {
    0, 0, 8, 5112,
    0xffffffff93b183da, 0, 0x93b183da89886388, 0x7ffffffffd,
    -1, 0, 0x7ffffffffb, -1,
    0x7fffffffffffff, 0, 0x8000000000000001, 0x8000000000000001,
    -1, 0, -1, 1,
    0, 0, 0, 1,
    0, 0, 0x8000000000000000, -2,
    0x7fffffffffffff, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 0, 1, 2,
    0xffe79c80cb4b9bfd, 0, 0x18637f34b46402fd, 0x8000000000000000,
    0, 0, -1, -1,
    0x7fffffff, 0, 0x7fffffffffffffff, 0x7ffffffffc,
};
#endif

#if defined ALL
// From the sketch product_divided_back.
NOINLINE int32_t arithmetic_idioms_11449092(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t product = x * y;
  uint64_t back = product;
  uint64_t t = back / x;
  return t == y;
}
static const uint64_t arithmetic_idioms_11449092_inputs[] = {
    1, 0, 25, 23, 23,
    0, 0, -24, -23, -24,
    0, 0, 0x7fffffffffffffff, 0x8000000000000000, 24,
    1, 0, 1, -2, 1,
    1, 0, 0x4ef6c6004a9bb20a, 0, 23,
    1, 0, 1, 0x7fffffffffffffff, 1,
    0, 0, 9, -23, 0x8000000000000000,
    0, 0, 0x8000000000000001, 0x7fffffffffffffff, 1,
    1, 0, 0x8000000000000000, 1, 23,
    1, 0, 24, 24, 0x8000000000000000,
    0, 0, -24, -1, -24,
    0, 0, -1, -3, 0x36199753da0768c5,
};
#endif

#if defined ALL
// From the sketch product_divided_back.
NOINLINE int32_t arithmetic_idioms_26952835(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t product = x * 1000;
  o_u64 = product;
  uint64_t back = product;
  return back / z != 1000;
}
static const uint64_t arithmetic_idioms_26952835_inputs[] = {
    0xa4bfe2b7fd45de07, 227, 9, -1, 8,
    31, 7, 0x8000000000000000, 1, 1,
    0x4fd01611b1df904e, 14, 0x7fffffffffffffff, 0, 0x7ffffffffffffc16,
    0x818183697ba8505f, 213, 1000, 1, 1001,
    0x124e35a2aa5d18a8, 216, 1, 0, 1,
    0x4fd01611b1df904e, 85, -1, 999, 0xffffffff800003e5,
    31, 183, 0, 0, -1,
    0xccaff1a7a012f5b, 25, 0x8895e9253c9363b1, 0, 1,
    0x6f334dc6d14b37b7, 228, 999, 1, 0xffffffff80000004,
    0x621e4bb45c3ca8f6, 77, -2, 9, 0x22266e4b35acd8a2,
    0x124e35a2aa5d18c7, 89, 1, 2, 0x7fffffffffffffff,
    0x5ce5182426ee1f0f, 196, 998, 1, 997,
};
static const uint64_t arithmetic_idioms_26952835_palette[] = {-1, -1, 1001, 0, 0, 0x6bfa7208377ddd25, 0, 4};
static const struct Array arithmetic_idioms_26952835_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_divided_back.
NOINLINE int32_t arithmetic_idioms_36255116(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t t = x * y;
  uint64_t product = t;
  int64_t back = product;
  return back / x != y;
}
static const uint64_t arithmetic_idioms_36255116_inputs[] = {
    0, 0, 233, 232, 0xfcc0f714f59d5377,
    1, 0, 232, 0x8000000000000000, 0x8000000000000000,
    0, 0, 1, 5, 231,
    1, 0, 0x91193bccbc5b0a12, 0x91193bccbc5b0a13, 5,
    0, 0, 0xab168e4cc959855b, 1, 0xcb042289074543ec,
    1, 0, 0x8000000000000000, 233, 0,
    0, 0, 231, 0, -233,
    0, 0, 1, -232, -1,
    0, 0, 232, 232, 233,
    1, 0, -3, -3, -4,
    1, 0, -1, 232, 0,
    1, 0, 0x29fa58905b0c77f7, 0x29fa58905b0c77f6, 5,
};
#endif

#if defined ALL
// From the sketch product_divided_back.
NOINLINE int32_t arithmetic_idioms_50313051(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = x * y;
  uint32_t product = t;
  uint32_t back = product;
  return back / x != z;
}
static const uint64_t arithmetic_idioms_50313051_inputs[] = {
    1, 0, 16383, 0x7fffffff, 16383,
    1, 0, 0xffffbfff, 1, 0xffffffff,
    1, 0, 16384, 16384, 0xf0000000,
    1, 0, 0xffff8004, 16383, 16384,
    1, 0, 0x80000000, 0x80004002, 4,
    1, 0, 0x7fffffff, 1, 16384,
    1, 0, 0xffffffff, 1, 16385,
    1, 0, 0x80000000, 16385, 0x80000003,
    1, 0, 1, 0xe1ee35dd, 0x1e11ca1f,
    1, 0, 16382, 16383, 16384,
    1, 0, 9, 16384, 16383,
    1, 0, 8, 7, 3,
};
#endif

#if defined ALL
// From the sketch product_divided_back.
NOINLINE int32_t arithmetic_idioms_78353974(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t product = x * 1000;
  uint32_t back = product;
  return back / x != 1000;
}
static const uint64_t arithmetic_idioms_78353974_inputs[] = {
    0, 0, 1000, 0x80000000, 0x3a62d98a,
    1, 0, 0xffffffff, 0xf4626, 999,
    1, 0, 0xd6a9a56, 0x80000000, 0xffffffff,
    0, 0, 3, 4, 0,
    0, 0, 999, 0x9c6f2bff, 0x9a37c400,
    0, 0, 1, 2, 0xf4628,
    0, 0, 1001, 0xf4628, 2,
    1, 0, 0xfffffffe, 0, 0x7ebb4ee9,
    1, 0, 0xfff0b9d9, 0xfff0b9da, 0xfff0b9da,
    1, 0, 0x7ff0b9db, 0xfff0b9da, 0xfff0b9da,
    0, 0, 0xf4627, 2, 1,
    0, 0, 2, 1, 0xfff0bdc0,
};
#endif

#if defined ALL
// From the sketch product_through_two_conversions.
NOINLINE uint64_t arithmetic_idioms_40618469(int16_t x, int64_t y) {
  uint64_t left = x;
  uint64_t right = y;
  uint64_t product = (uint64_t)left * (uint64_t)right;
  o_u64 = product;
  return product >> 32;
}
static const uint64_t arithmetic_idioms_40618469_inputs[] = {
    0xb5f08c5714d7e20f, 192, 1055, -1,
    0x4de85c20ba5e6400, 36, 1056, 32,
    0x7c3ec44c00000000, 94, -1, 0x8000000000000000,
    0, 148, 0, 1,
    0x2e5f3820222d4cb6, 50, -2, 1055,
    0xaf7c9b91e44590f2, 187, -32767, -32766,
    0x1fc4044a33812b13, 154, -1, 0xa6a8fdd8489b7573,
    0x78277a5ffffffe1, 192, 1, -1,
    0, 160, 32767, 0,
    0x9717f87d88790000, 237, -32768, -2,
    0xea2fce959fb82e49, 201, 9, 9,
    0x426f42e105d2f320, 36, 33, 32,
};
static const uint64_t arithmetic_idioms_40618469_palette[] = {-1, 0x9cf5d3634eb71c3d, 1, 22697, 32767, 1056, 1, 1054};
static const struct Array arithmetic_idioms_40618469_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch product_through_two_conversions.
NOINLINE uint64_t arithmetic_idioms_57578591(uint16_t x, uint64_t y) {
  uint64_t left = x;
  int64_t right = y;
  unsigned __int128 product = (unsigned __int128)left * (unsigned __int128)right;
  o_u64 = product;
  unsigned __int128 t = product >> 64;
  return t;
}
static const uint64_t arithmetic_idioms_57578591_inputs[] = {
    0, 8, 0, 4,
    0xa9941d4977deeef, 114, 65535, -1,
    0xc29bc91847fdd472, 91, 65534, 63,
    0xca009717f87d8879, 106, 1, 1,
    0x718c801e80560fea, 14, 3, -6,
    0, 213, 64, 0,
    0x8fc97f1316dd7777, 163, 15, 0x7fffffffffffffff,
    0xe8ff6d2a8ab45fe1, 233, 32768, 0xffffffffc0000001,
    0xc5d65f7bb909f6fc, 86, 3, 0x72fb27eaa3aff7be,
    0xd02a7ebde34e6208, 167, 9, 8,
    0x49ab5e5d043c8000, 233, 32768, 32769,
    0, 108, 1, 0,
};
static const uint64_t arithmetic_idioms_57578591_palette[] = {0, 65534, 0x7fffffffffffffff, -1, 17, 0, 16, 65};
static const struct Array arithmetic_idioms_57578591_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_10058188(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  q = x / y;
  r = z % y;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_10058188_inputs[] = {
    0x782778700000000, 15, 1, -1, -1,
    0x20f04ef0e000001f, 197, 0x7fffffffffffffff, 4, 0x6441d8ae83d5c955,
    -31, 183, 3, 0xdeeb454447558718, -1,
    0x172ed8f03baa43f5, 230, 0xf579f094095c3ee2, 0x200000000, 0x7fffffffffffffff,
    0x28025c5fe1f621e4, 66, 4, 1, 0x8000000000000001,
    0xca009717f87d8879, 220, 4, 3, 0x7ffffffffffffffe,
    0x738149570f04ef0e, 150, 0xfffffffe00000000, 1, -2,
    0x782778700000000, 68, 0x8000000000000000, 0x7fffffffffffffff, 0,
    62, 109, -3, 4, 0x7ffffffffffffffe,
    0x3318b66606204441, 65, -1, 0x8000000000000000, 0x5c7cab0b8c95af9f,
    -31, 232, 2, 0xb1998539bf27a50d, -1,
    0x84fc3f21f0fb10f2, 67, 0x200000000, 1, 1,
};
static const uint64_t arithmetic_idioms_10058188_palette[] = {0x241230efeea8a25c, -3, 4, 0x8000000000000001, 0, 1, 9, 9};
static const struct Array arithmetic_idioms_10058188_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_11670639(__int128 x, __int128 y, __int128 z) {
  __int128 q = 1;
  __int128 r = 2;
  q = x / 16;
  r = x % 16;
  o_u64 = q;
  return r;
}
static __int128 arithmetic_idioms_11670639_argument0[] = {(__int128)1, (__int128)~((unsigned __int128)0x3a9a993a96bd6b2aull << 64 | (unsigned __int128)0xd4affeea7d585cd1ull), (__int128)16, (__int128)((unsigned __int128)0x1a77a973ce5741bcull << 64 | (unsigned __int128)0x1a2ea290024c2413ull), (__int128)-1, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)8, (__int128)0, (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)7, (__int128)~((unsigned __int128)0x374cb84abebde3eull << 64 | (unsigned __int128)0xbd9434fe8489f3ddull), (__int128)4};
static __int128 arithmetic_idioms_11670639_argument1[] = {(__int128)1, (__int128)5, (__int128)0, (__int128)2, (__int128)1, (__int128)16, (__int128)7, (__int128)2, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (__int128)6, (__int128)0, (__int128)-3};
static __int128 arithmetic_idioms_11670639_argument2[] = {(__int128)2, (__int128)~((unsigned __int128)0x3a9a993a96bd6b2aull << 64 | (unsigned __int128)0xd4affeea7d585cd0ull), (__int128)5, (__int128)8, (__int128)0x7fffffffffffffffll, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (__int128)INT64_MIN, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)0, (__int128)0, (__int128)-3, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull)};
static const uint64_t arithmetic_idioms_11670639_inputs[] = {
    31, 133, 0, 0, 0,
    0xa390caf050dcc9d4, 45, 1, 1, 1,
    0xca009717f87d8879, 112, 2, 2, 2,
    0x71274b8a38a85985, 230, 3, 3, 3,
    -31, 102, 4, 4, 4,
    0, 119, 5, 5, 5,
    248, 156, 6, 6, 6,
    0, 213, 7, 7, 7,
    0x7827787000001d1, 109, 8, 8, 8,
    217, 49, 9, 9, 9,
    0xd9166034393548a9, 29, 10, 10, 10,
    124, 97, 11, 11, 11,
};
static const uint64_t arithmetic_idioms_11670639_palette[] = {-2, 1, -1, 0, 5, 0x6b89e0cd0636d1a1, 2, 0};
static const struct Array arithmetic_idioms_11670639_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_19616221(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  q = x / y;
  r = (uint64_t)x % y;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_19616221_inputs[] = {
    0x78277870000001f, 15, 1, -1, -1,
    0x738149570f04ef0e, 150, 0xfffffffe00000000, 1, -2,
    0x20f04ef0e000005d, 197, 0x7fffffffffffffff, 4, 0x6441d8ae83d5c955,
    0x7fffffffffffffe1, 65, -1, 0x8000000000000000, 0x5c7cab0b8c95af9f,
    0xca009717f87d8898, 220, 4, 3, 0x7ffffffffffffffe,
    0x172ed8b35dd5e172, 230, 0xf579f094095c3ee2, 0x200000000, 0x7fffffffffffffff,
    93, 183, 3, 0xdeeb454447558718, -1,
    0x78277870000001f, 68, 0x8000000000000000, 0x7fffffffffffffff, 0,
    0x28025c5fe1f621e4, 66, 4, 1, 0x8000000000000001,
    31, 109, -3, 4, 0x7ffffffffffffffe,
    62, 232, 2, 0xb1998539bf27a50d, -1,
    0x782778700000000, 168, -2, 2, 0,
};
static const uint64_t arithmetic_idioms_19616221_palette[] = {0x241230efeea8a25c, -3, 4, 0x8000000000000001, 0, 1, 9, 9};
static const struct Array arithmetic_idioms_19616221_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_20524078(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  q = x / 10;
  r = x % x;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_20524078_inputs[] = {
    0xeaf931d8b6ebb4f, 129, 0x8000000000000000, 11, 0x8000000000000000,
    0xca009717f87d8879, 7, 11, 11, 0x8000000000000000,
    0x782778700000000, 100, -13, -1, 7,
    0, 101, -1, 12, 3,
    0x746d7b5425309678, 26, 0x6f1c9a60adbb2350, 5, 0,
    0x88d0245c51e9ffec, 59, 0x4fae6eabed2773b3, 5, 0,
    0, 218, 1, 0x8000000000000000, 0x8000000000000001,
    0, 76, -2, 4, 3,
    0, 55, 3, -11, -1,
    0xca009717f87d8879, 138, 11, 0x7ffffffffffffffe, 12,
    0xeaf931d8b6ebb4f, 219, 0x8000000000000001, 0x8000000000000001, 4,
    0xeaf931d8b6ebb4f, 133, 0x8000000000000000, 10, 12,
};
static const uint64_t arithmetic_idioms_20524078_palette[] = {3, -1, 0, 2, 0x8000000000000000, 0x2f8383b980113ec9, -11, 5};
static const struct Array arithmetic_idioms_20524078_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_25471450(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  q = x / y;
  if (z > 3)
    r = x % y;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_25471450_inputs[] = {
    0x85e372dabf105515, 167, 0x7fffffffffffffff, 0x1f3e2f4d75f57754, 0x7fffffffffffffff,
    62, 204, 2, 0xfffffffff0000000, 0x82c91487d2716418,
    0xca009717f87d88b7, 78, 5, 3, 2,
    0xd60cf4564b94ed75, 116, 0x475587184ea39038, -1, 3,
    0xd4ec5435da56fa5a, 1, 0xffffffff7fffffff, 3, 0x7fffffffffffffff,
    0x78277870000003e, 62, 0x8000000000000000, 0x48457c9db019287a, 0xc8457c9db019287d,
    -31, 68, -1, 0xffffffff6fffffff, 7,
    0xa7a0145d568766d3, 121, 0xffffffff80000004, 2, 0,
    0xca009717f87d88b7, 206, 1, 1, 0x8000000000000001,
    62, 54, 4, 0x10000001, 1,
    0xca009717f87d88b7, 22, 0x7fffffffffffffff, 0x7fffffffffffffff, -1,
    0xeb38d8bab450bd67, 116, 0x475587184ea39038, 0x7fffffff, 3,
};
static const uint64_t arithmetic_idioms_25471450_palette[] = {0xffffffffefffffff, 8, 0x7fffffffffffffff, 1, 4, 0x7ffffffffffffffe, 0xfffffffff0000001, 0x6c0981d4537937b3};
static const struct Array arithmetic_idioms_25471450_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_25640405(__int128 x, __int128 y, __int128 z) {
  __int128 q = 1;
  __int128 r = 2;
  if (z & 1)
    q = x / 16;
  r = x % 16;
  o_u64 = q;
  return r;
}
static __int128 arithmetic_idioms_25640405_argument0[] = {(__int128)~((unsigned __int128)0x3a9a993a96bd6b2aull << 64 | (unsigned __int128)0xd4affeea7d585cd1ull), (__int128)1, (__int128)0, (__int128)7, (__int128)8, (__int128)-1, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)0, (__int128)16, (__int128)1, (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)~((unsigned __int128)0x374cb84abebde3eull << 64 | (unsigned __int128)0xbd9434fe8489f3ddull)};
static __int128 arithmetic_idioms_25640405_argument1[] = {(__int128)5, (__int128)1, (__int128)-3, (__int128)6, (__int128)7, (__int128)1, (__int128)16, (__int128)2, (__int128)0, (__int128)~((unsigned __int128)0x45def90592795795ull << 64 | (unsigned __int128)0xfb2465dfec982c5dull), (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (__int128)0};
static __int128 arithmetic_idioms_25640405_argument2[] = {(__int128)~((unsigned __int128)0x3a9a993a96bd6b2aull << 64 | (unsigned __int128)0xd4affeea7d585cd0ull), (__int128)2, (__int128)-1, (__int128)0, (__int128)INT64_MIN, (__int128)0x7fffffffffffffffll, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)5, (__int128)1, (__int128)0, (__int128)-3};
static const uint64_t arithmetic_idioms_25640405_inputs[] = {
    0xa390caf050dcc9d4, 45, 0, 0, 0,
    0xca009717f87d8898, 133, 1, 1, 1,
    0, 217, 2, 2, 2,
    0xca009717f87d8952, 49, 3, 3, 3,
    0xca009717f87d8971, 156, 4, 4, 4,
    -31, 102, 5, 5, 5,
    0, 119, 6, 6, 6,
    0xca009717f87d8879, 213, 7, 7, 7,
    0xca009717f87d8879, 112, 8, 8, 8,
    31, 177, 9, 9, 9,
    0xca009717f87d8a4a, 109, 10, 10, 10,
    0xd9166034393548a9, 29, 11, 11, 11,
};
static const uint64_t arithmetic_idioms_25640405_palette[] = {-2, 1, -1, 0, 5, 0x6b89e0cd0636d1a1, 2, 0};
static const struct Array arithmetic_idioms_25640405_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_4026720(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  q = x / 10;
  r = x % z;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_4026720_inputs[] = {
    0, 31, 0, 0, 0x7ffffffffffffffe,
    0xca009717f87d89ce, 7, 11, 11, 0x8000000000000000,
    0x7827786ffffff46, 100, -13, -1, 7,
    0x588c38d65c8de13c, 17, 0x8000000000000001, -1, 0xb76c7ec87d62178e,
    0x739352c6c000003e, 159, 0x7ffffffffffffffe, 0x336fece262dafd68, 4,
    31, 218, 1, 0x8000000000000000, 0x8000000000000001,
    -31, 101, -1, 12, 3,
    0xeaf931d8b6ebb4f, 129, 0x8000000000000000, 11, 0x8000000000000000,
    0, 55, 3, -11, -1,
    0, 86, 2, 0, 1,
    0xca009717f87d89ce, 138, 11, 0x7ffffffffffffffe, 12,
    0xeaf931d8b6ebaf2, 219, 0x8000000000000001, 0x8000000000000001, 4,
};
static const uint64_t arithmetic_idioms_4026720_palette[] = {3, -1, 0, 2, 0x8000000000000000, 0x2f8383b980113ec9, -11, 5};
static const struct Array arithmetic_idioms_4026720_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_46330105(__int128 x, __int128 y, __int128 z) {
  __int128 q = 1;
  __int128 r = 2;
  q = x / -7;
  r = x % -7;
  o_u64 = q;
  return r;
}
static __int128 arithmetic_idioms_46330105_argument0[] = {(__int128)-15, (__int128)((unsigned __int128)0x676d26725b7e50a0ull << 64 | (unsigned __int128)0x3619859ca1df0e63ull), (__int128)2, (__int128)-13, (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)0, (__int128)((unsigned __int128)0x5aa185749ee58f6dull << 64 | (unsigned __int128)0xa2f964a66f293e4full), (__int128)-1, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)-6, (__int128)1, (__int128)~((unsigned __int128)0x57f3925c76fe09e5ull << 64 | (unsigned __int128)0xcfc208c3a1159d3cull)};
static __int128 arithmetic_idioms_46330105_argument1[] = {(__int128)-1, (__int128)-3, (__int128)((unsigned __int128)0x534c74c7c735bfc2ull << 64 | (unsigned __int128)0x345689eb25c0bb78ull), (__int128)0, (__int128)9, (__int128)2, (__int128)1, (__int128)1, (__int128)-14, (__int128)6, (__int128)0, (__int128)0};
static __int128 arithmetic_idioms_46330105_argument2[] = {(__int128)-1, (__int128)((unsigned __int128)0x676d26725b7e50a0ull << 64 | (unsigned __int128)0x3619859ca1df0e62ull), (__int128)-1, (__int128)-1, (__int128)((unsigned __int128)0x4d294c0a066893caull << 64 | (unsigned __int128)0xb741a13b6406686full), (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)0, (__int128)5, (__int128)2, (__int128)1, (__int128)2, (__int128)((unsigned __int128)0x1ffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull)};
static const uint64_t arithmetic_idioms_46330105_inputs[] = {
    0x94012e2ff0fb10d3, 95, 0, 0, 0,
    0x3cfccf599e7c2d1f, 167, 1, 1, 1,
    62, 212, 2, 2, 2,
    0xca009717f87d87bf, 55, 3, 3, 3,
    0xcfd9a0ace96002ac, 145, 4, 4, 4,
    0, 219, 5, 5, 5,
    0x426afbff6259b22f, 220, 6, 6, 6,
    -31, 142, 7, 7, 7,
    0xbf7f2445e1dd8ac8, 61, 8, 8, 8,
    -186, 56, 9, 9, 9,
    31, 70, 10, 10, 10,
    0xf0da3568743bdd65, 28, 11, 11, 11,
};
static const uint64_t arithmetic_idioms_46330105_palette[] = {-1, 0, -1, -7, 3, 0, -1, 0};
static const struct Array arithmetic_idioms_46330105_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_53746422(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  q = z / y;
  r = x % y;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_53746422_inputs[] = {
    0xca009717f87d8879, 15, 1, -1, -1,
    0xdc386febc9280feb, 197, 0x7fffffffffffffff, 4, 0x6441d8ae83d5c955,
    -31, 68, 0x8000000000000000, 0x7fffffffffffffff, 0,
    0xd695be968000001f, 220, 4, 3, 0x7ffffffffffffffe,
    0xd1830e9ef87d8879, 150, 0xfffffffe00000000, 1, -2,
    0x463f5b54787d8879, 66, 4, 1, 0x8000000000000001,
    0x20f04ef0dfffffc2, 225, -2, 4, 0x7fffffffffffffff,
    62, 232, 2, 0xb1998539bf27a50d, -1,
    0x20f04ef0dfffffa3, 109, -3, 4, 0x7ffffffffffffffe,
    93, 183, 3, 0xdeeb454447558718, -1,
    -31, 65, -1, 0x8000000000000000, 0x5c7cab0b8c95af9f,
    0x782778700000000, 70, -2, 2, -2,
};
static const uint64_t arithmetic_idioms_53746422_palette[] = {0x241230efeea8a25c, -3, 4, 0x8000000000000001, 0, 1, 9, 9};
static const struct Array arithmetic_idioms_53746422_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_5833433(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  if (z & 1)
    q = x / y;
  r = x % y;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_5833433_inputs[] = {
    0xca009717f87d8879, 178, -1, -1, -1,
    31, 54, 1, -2, 0x7fffffffffffffff,
    0xca009717f87d88b7, 31, 2, 0x6441d8ae83d5c955, 2,
    0x7d194d7dfe9dccba, 117, 0x8000000000000000, 0x5c7cab0b8c95af9f, -2,
    0xca009717f87d88d6, 75, 3, 0x7ffffffffffffffe, 2,
    0x9abac93e0ada610d, 26, 0xb1998539bf27a50d, -1, 1,
    0x7f87d88790000000, 196, 0xfffffffff0000000, -1, -3,
    0x782778700000000, 107, 1, -1, 3,
    0xca009716087d8879, 46, 0xfffffffff0000000, 0x7fffffffffffffff, 2,
    0xca009717f87d8879, 157, 0, 0xffffffffefffffff, 0xfffffffff0000000,
    -31, 0, -1, 4, -1,
    0xca009717f87d8898, 59, 1, 0xdc40006e56ef72, 0,
};
static const uint64_t arithmetic_idioms_5833433_palette[] = {-2, 3, 0x8000000000000001, 0, 1, 9, 9, 1};
static const struct Array arithmetic_idioms_5833433_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_6097242(__int128 x, __int128 y, __int128 z) {
  __int128 q = 1;
  __int128 r = 2;
  q = z / 16;
  r = x % 16;
  o_u64 = q;
  return r;
}
static __int128 arithmetic_idioms_6097242_argument0[] = {(__int128)1, (__int128)~((unsigned __int128)0x3a9a993a96bd6b2aull << 64 | (unsigned __int128)0xd4affeea7d585cd1ull), (__int128)8, (__int128)-1, (__int128)7, (__int128)0, (__int128)0, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)1, (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)~((unsigned __int128)0x374cb84abebde3eull << 64 | (unsigned __int128)0xbd9434fe8489f3ddull), (__int128)4};
static __int128 arithmetic_idioms_6097242_argument1[] = {(__int128)1, (__int128)5, (__int128)7, (__int128)1, (__int128)6, (__int128)2, (__int128)-3, (__int128)16, (__int128)~((unsigned __int128)0x45def90592795795ull << 64 | (unsigned __int128)0xfb2465dfec982c5dull), (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (__int128)0, (__int128)-3};
static __int128 arithmetic_idioms_6097242_argument2[] = {(__int128)2, (__int128)~((unsigned __int128)0x3a9a993a96bd6b2aull << 64 | (unsigned __int128)0xd4affeea7d585cd0ull), (__int128)INT64_MIN, (__int128)0x7fffffffffffffffll, (__int128)0, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)-1, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (__int128)1, (__int128)0, (__int128)-3, (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull)};
static const uint64_t arithmetic_idioms_6097242_inputs[] = {
    31, 133, 0, 0, 0,
    0xa390caf050dcc9d4, 45, 1, 1, 1,
    0x70b99c35380000f8, 156, 2, 2, 2,
    0x83c13bc37ffffe1, 102, 3, 3, 3,
    217, 49, 4, 4, 4,
    0, 213, 5, 5, 5,
    0, 217, 6, 6, 6,
    0xca009717f87d8879, 119, 7, 7, 7,
    31, 177, 8, 8, 8,
    465, 109, 9, 9, 9,
    -434, 29, 10, 10, 10,
    124, 97, 11, 11, 11,
};
static const uint64_t arithmetic_idioms_6097242_palette[] = {-2, 1, -1, 0, 5, 0x6b89e0cd0636d1a1, 2, 0};
static const struct Array arithmetic_idioms_6097242_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch quotient_and_remainder.
NOINLINE uint64_t arithmetic_idioms_99462368(int64_t x, int64_t y, int64_t z) {
  int64_t q = 1;
  int64_t r = 2;
  q = x / y;
  if (z & 2)
    r = x % y;
  o_u64 = q;
  return r;
}
static const uint64_t arithmetic_idioms_99462368_inputs[] = {
    0xca009717f87d8879, 178, -1, -1, -1,
    31, 54, 1, -2, 0x7fffffffffffffff,
    0xba9b2ded06204441, 117, 0x8000000000000000, 0x5c7cab0b8c95af9f, -2,
    0x9abac93e0ada614b, 26, 0xb1998539bf27a50d, -1, 1,
    93, 75, 3, 0x7ffffffffffffffe, 2,
    124, 235, 4, 0x7fffffffffffffff, 0x46b57a0151cc11b3,
    0x7f87d8879000003e, 196, 0xfffffffff0000000, -1, -3,
    62, 157, 0, 0xffffffffefffffff, 0xfffffffff0000000,
    -31, 0, -1, 4, -1,
    0xfffffffe10000000, 46, 0xfffffffff0000000, 0x7fffffffffffffff, 2,
    62, 59, 1, 0xdc40006e56ef72, 0,
    0xca009717f87d88b7, 228, 1, 1, 9,
};
static const uint64_t arithmetic_idioms_99462368_palette[] = {-2, 3, 0x8000000000000001, 0, 1, 9, 9, 1};
static const struct Array arithmetic_idioms_99462368_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint32_t arithmetic_idioms_1600225(uint32_t x, uint32_t y) {
  uint32_t t = x << 31;
  uint32_t up = t;
  uint32_t down = x >> 2;
  return up + down;
}
static const uint64_t arithmetic_idioms_1600225_inputs[] = {
    0xbfffffff, 0, 0xffffffff, 0xfffffffe,
    8, 0, 32, 0x7fffffff,
    0, 0, 0, 0x80000001,
    0xbffffff8, 0, 0xffffffe1, 2,
    0x3fffffff, 0, 0xfffffffe, 0x80000000,
    0x80000000, 0, 1, 1,
    0x80000007, 0, 31, 31,
    0x9fffffff, 0, 0x7fffffff, 1,
    0x20000000, 0, 0x80000000, 0xffffffff,
    0x9fffffff, 0, 0x7fffffff, 32,
    0, 0, 2, 3,
    0x9fffffff, 0, 0x7fffffff, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint32_t arithmetic_idioms_39681523(uint32_t x, uint32_t y) {
  uint32_t up = y << 1;
  uint32_t t = x >> 31;
  uint32_t down = t;
  uint32_t t2 = up + down;
  return t2;
}
static const uint64_t arithmetic_idioms_39681523_inputs[] = {
    0xfffffffe, 0, 63, 0x7fffffff,
    3, 0, 0xfffffffe, 0x80000001,
    0, 0, 1, 0x80000000,
    62, 0, 32, 31,
    0xe28a2465, 0, 0xffffffff, 0x71451232,
    0xffffffff, 0, 0x80000001, 0xffffffff,
    1, 0, 0x80000001, 0x80000000,
    2, 0, 0x7fffffff, 1,
    0xfffffffc, 0, 0, 0xfffffffe,
    0, 0, 63, 0,
    62, 0, 32768, 31,
    4, 0, 31, 2,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint32_t arithmetic_idioms_4103653(uint32_t x, uint32_t y) {
  uint32_t up = x << 1;
  int32_t t = (int32_t)x;
  int32_t t2 = t >> 31;
  uint32_t down = t2;
  uint32_t t3 = up + down;
  return t3;
}
static const uint64_t arithmetic_idioms_4103653_inputs[] = {
    0x244947db, 0, 0x9224a3ee, 0xffff8000,
    0, 0, 0, 0,
    0xfffffffd, 0, 0xffffffff, 0xfffffffe,
    2, 0, 1, 1,
    0xffffffff, 0, 0x80000000, 0x80000000,
    1, 0, 0x80000001, 0x80000000,
    64, 0, 32, 0xffffffff,
    6, 0, 3, 2,
    12, 0, 6, 0x80000000,
    65536, 0, 32768, 32768,
    0, 0, 0, 0x80000001,
    0, 0, 0, 61,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint8_t arithmetic_idioms_47081980(uint8_t x, uint8_t y) {
  uint8_t up = x << 7;
  uint8_t down = y >> 1;
  int32_t t = up | down;
  return t;
}
static const uint64_t arithmetic_idioms_47081980_inputs[] = {
    255, 0, 1, 255,
    2, 0, 0, 4,
    1, 0, 4, 3,
    0, 0, 254, 0,
    191, 0, 253, 127,
    254, 0, 7, 253,
    192, 0, 255, 128,
    128, 0, 7, 1,
    189, 0, 55, 123,
    137, 0, 123, 19,
    255, 0, 123, 255,
    155, 0, 55, 54,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint64_t arithmetic_idioms_4758489(uint64_t x, uint64_t y) {
  uint64_t up = x << 5;
  uint64_t down = x >> 60;
  return up | down;
}
static const uint64_t arithmetic_idioms_4758489_inputs[] = {
    64, 0, 2, -3,
    0xa404001fd4f1948d, 0, 0xdd202000fea78ca4, 1,
    1, 0, 0x1000000000000000, 0x1000000000000000,
    8, 0, 0x8000000000000000, 0,
    0, 0, 0, -3601,
    0x1c220, 0, 3601, 1,
    32, 0, 1, 103,
    0xb0449efff1a2366b, 0, 0xb58224f7ff8d11b3, 0x57171a4a3f363298,
    0xedcb734c0a8e568c, 0, 0xc76e5b9a605472b4, 60,
    3232, 0, 101, -2,
    128, 0, 4, 1,
    192, 0, 6, 4,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint32_t arithmetic_idioms_49701357(uint32_t x, uint32_t y) {
  uint32_t up = x << 1;
  uint32_t t = x >> 30;
  uint32_t down = t;
  uint32_t t2 = up + down;
  return t2;
}
static const uint64_t arithmetic_idioms_49701357_inputs[] = {
    122, 0, 61, 0x7fffffff,
    1, 0, 0xffffffff, 0x71451232,
    0xffffffff, 0, 0x7fffffff, 1,
    0, 0, 0, 60,
    0x80000000, 0, 0xbfffffff, 1,
    0xffffffc3, 0, 0xffffffe0, 2,
    65536, 0, 32768, 30,
    2, 0, 1, 0x40000000,
    62, 0, 31, 30,
    60, 0, 30, 2,
    16, 0, 8, 0xbb0d28ef,
    120, 0, 60, 1,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint8_t arithmetic_idioms_5672318(uint8_t x, uint8_t y) {
  uint8_t up = x << 7;
  uint8_t down = x >> 0;
  int32_t t = up | down;
  return t;
}
static const uint64_t arithmetic_idioms_5672318_inputs[] = {
    0, 0, 0, 255,
    129, 0, 1, 123,
    124, 0, 124, 9,
    251, 0, 123, 19,
    129, 0, 129, 129,
    254, 0, 254, 55,
    0, 0, 0, 4,
    251, 0, 123, 0,
    129, 0, 1, 0,
    135, 0, 7, 253,
    137, 0, 9, 3,
    129, 0, 129, 119,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint8_t arithmetic_idioms_66875103(uint8_t x, uint8_t y) {
  uint8_t up = x << 7;
  int32_t t = x >> 1;
  uint8_t down = t;
  int32_t t2 = up | down;
  return t2;
}
static const uint64_t arithmetic_idioms_66875103_inputs[] = {
    128, 0, 1, 167,
    85, 0, 170, 7,
    64, 0, 128, 254,
    0, 0, 0, 128,
    129, 0, 3, 0,
    255, 0, 255, 2,
    191, 0, 127, 253,
    4, 0, 8, 2,
    128, 0, 1, 128,
    255, 0, 255, 5,
    191, 0, 127, 0,
    128, 0, 1, 254,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint32_t arithmetic_idioms_68852944(uint32_t x, uint32_t y) {
  int32_t t = (int32_t)x;
  int32_t t2 = t << 31;
  uint32_t up = t2;
  uint32_t down = x >> 1;
  uint32_t t3 = up + down;
  return t3;
}
static const uint64_t arithmetic_idioms_68852944_inputs[] = {
    0, 0, 0, 6,
    0, 0, 0, 0x80000000,
    0, 0, 0, 1,
    0, 0, 0, 3,
    0, 0, 0, 32,
    0, 0, 0, 0,
    0, 0, 0, 0xffffffff,
    0, 0, 0, 2,
    0, 0, 0, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint32_t arithmetic_idioms_79028425(uint32_t x, uint32_t y) {
  uint32_t t = x << 31;
  uint32_t up = t;
  uint32_t down = x >> 1;
  return up + down;
}
static const uint64_t arithmetic_idioms_79028425_inputs[] = {
    0xffffffff, 0, 0xffffffff, 1,
    0x3f459736, 0, 0x7e8b2e6c, 31,
    0x8000000f, 0, 31, 0x7fffffff,
    0, 0, 0, 1,
    1, 0, 2, 3,
    0x7fffffff, 0, 0xfffffffe, 8,
    0x80000000, 0, 1, 0xdfe8a5ef,
    0xdee862d0, 0, 0xbdd0c5a1, 31,
    0xbfffffff, 0, 0x7fffffff, 0xffffffff,
    0x40000000, 0, 0x80000000, 0xffffffff,
    0x3fffffff, 0, 0x7ffffffe, 8,
    0xffffffff, 0, 0xffffffff, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint16_t arithmetic_idioms_84542035(uint16_t x, uint16_t y) {
  uint16_t up = x << 3;
  uint16_t down = x >> 14;
  return up | down;
}
static const uint64_t arithmetic_idioms_84542035_inputs[] = {
    192, 0, 24, 23,
    65529, 0, 32767, 8,
    0, 0, 0, 0,
    65515, 0, 65533, 65533,
    2, 0, 32768, 3,
    8, 0, 1, 65513,
    104, 0, 13, 6,
    65347, 0, 65512, 9,
    8, 0, 1, 6,
    0, 0, 0, 14,
    64, 0, 8, 0,
    192, 0, 24, 53074,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint32_t arithmetic_idioms_85139067(uint32_t x, uint32_t y) {
  uint32_t up = x << 1;
  uint16_t t = (uint16_t)x;
  int32_t t2 = t >> 31;
  uint32_t down = t2;
  uint32_t t3 = up + down;
  return t3;
}
static const uint64_t arithmetic_idioms_85139067_inputs[] = {
    0x244947dc, 0, 0x9224a3ee, 0xffff8000,
    0, 0, 0, 0,
    0xfffffffe, 0, 0xffffffff, 0xfffffffe,
    2, 0, 1, 1,
    64, 0, 32, 0xffffffff,
    6, 0, 3, 2,
    0xfffffff6, 0, 0xfffffffb, 2,
    65536, 0, 32768, 32768,
    0x2fffe, 0, 98303, 32768,
    0, 0, 0x80000000, 0x80000000,
    12, 0, 6, 0x80000000,
    0, 0, 0, 0x80000001,
};
#endif

#if defined ALL
// From the sketch rotation_by_constant.
NOINLINE uint8_t arithmetic_idioms_90647238(uint8_t x, uint8_t y) {
  int32_t t = (uint8_t)x << 7;
  uint8_t up = t;
  int32_t t2 = x >> 1;
  uint8_t down = t2;
  return up | down;
}
static const uint64_t arithmetic_idioms_90647238_inputs[] = {
    130, 0, 5, 3,
    0, 0, 0, 255,
    255, 0, 255, 254,
    1, 0, 2, 104,
    191, 0, 127, 224,
    254, 0, 253, 1,
    128, 0, 1, 253,
    127, 0, 254, 9,
    0, 0, 0, 13,
    2, 0, 4, 13,
    255, 0, 255, 0,
    132, 0, 9, 127,
};
#endif

#if defined ALL
// From the sketch rotation_by_difference.
NOINLINE uint64_t arithmetic_idioms_15751835(uint64_t x, uint8_t n) {
  int32_t first = (uint8_t)n;
  int32_t second = 64 - n;
  uint64_t one = x >> first;
  uint64_t t = x << second;
  uint64_t other = t;
  uint64_t t2 = one + other;
  return t2;
}
static const uint64_t arithmetic_idioms_15751835_inputs[] = {
    -1, 0, -1, 33,
    1, 0, 64, 6,
    0x8000000000000000, 0, 1, 257,
    0x200000002, 0, 0x100000001, 63,
    0xc000000000000000, 0, 0x8000000000000001, 257,
    0x7fffffffc000083f, 0, 0xffffffff8000107e, 1,
    -1, 0, -1, 257,
    0xefffffffffffffff, 0, 0x7fffffffffffffff, 3,
    1, 0, 0x8000000000000000, 63,
    32, 0, 4096, 7,
    2079, 0, 4158, 1,
    -1, 0, -1, 2,
};
#endif

#if defined ALL
// From the sketch rotation_by_difference.
NOINLINE uint16_t arithmetic_idioms_31769889(uint16_t x, uint16_t n) {
  int32_t first = n;
  int32_t second = 16 - n;
  uint16_t one = x >> first;
  uint16_t other = x << second;
  int32_t t = one + other;
  return t;
}
static const uint64_t arithmetic_idioms_31769889_inputs[] = {
    65535, 0, 65535, 2,
    0, 0, 0, 15,
    20740, 0, 41480, 1,
    33463, 0, 49499, 15,
    65535, 0, 65535, 1,
    20769, 0, 9258, 5,
    256, 0, 32768, 7,
    49219, 0, 271, 2,
    32768, 0, 1, 1,
    49151, 0, 32767, 1,
    0, 0, 0, 1,
    64997, 0, 65266, 15,
};
#endif

#if defined ALL
// From the sketch rotation_by_difference.
NOINLINE uint16_t arithmetic_idioms_35404833(uint16_t x, int64_t n) {
  int32_t first = n;
  int32_t second = 16 - (uint8_t)n;
  uint16_t one = x >> first;
  uint16_t other = x << second;
  return one + other;
}
static const uint64_t arithmetic_idioms_35404833_inputs[] = {
    65535, 0, 65535, 1,
    432, 0, 216, 15,
    512, 0, 32768, 6,
    0, 0, 0, 7,
    57345, 0, 15, 3,
    65023, 0, 32767, 6,
    8192, 0, 1, 3,
    59742, 0, 53949, 1,
    32760, 0, 65520, 1,
    7680, 0, 15, 7,
    8192, 0, 2, 4,
    65535, 0, 65535, 7,
};
#endif

#if defined ALL
// From the sketch rotation_by_difference.
NOINLINE uint32_t arithmetic_idioms_52551938(uint32_t x, uint16_t n) {
  int32_t first = n;
  int32_t second = 31 - n;
  uint32_t one = x >> first;
  uint32_t t = x << second;
  uint32_t other = t;
  uint32_t t2 = one ^ other;
  return t2;
}
static const uint64_t arithmetic_idioms_52551938_inputs[] = {
    2, 0, 4, 1,
    0x80000000, 0, 0x80000001, 31,
    0xc7c49523, 0, 0x712548e3, 6,
    0x40000000, 0, 2, 2,
    0xa000000f, 0, 0x8000003c, 2,
    0xffffffff, 0, 0x7fffffff, 17,
    0, 0, 0, 31,
    0x8000000, 0, 0x80000000, 4,
    0xffffffff, 0, 0xfffffffe, 15,
    0x38000000, 0, 7, 4,
    0x2637b21e, 0, 0x590f2637, 15,
    0x2000000, 0, 0x80000000, 6,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_1313013(uint32_t x, int64_t n) {
  int32_t first = n & 31;
  int32_t second = -n & 30;
  uint32_t one = x << first;
  uint32_t other = x >> second;
  return one | other;
}
static const uint64_t arithmetic_idioms_1313013_inputs[] = {
    0, 0, 0, 0,
    0x7048689e, 0, 0x27b82434, 9,
    0xffffffff, 0, 0xffffffff, 32,
    0x8c92789d, 0, 0x46493c4e, 33,
    0x80000000, 0, 0x80000000, 32,
    1, 0, 1, 32,
    0xfffffffe, 0, 0xfffffffe, 31,
    0xfffeffff, 0, 0xfffffffd, 15,
    65536, 0, 1, 16,
    16, 0, 8, 1,
    0x1ef80, 0, 991, 7,
    0xffffffff, 0, 0x7fffffff, 17,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_22516644(uint32_t x, uint32_t n) {
  uint32_t t = n & 31;
  int32_t first = t;
  int32_t second = -n & 63;
  uint32_t t2 = x >> first;
  uint32_t one = t2;
  uint32_t other = x << second;
  return one | other;
}
static const uint64_t arithmetic_idioms_22516644_inputs[] = {
    0x899a264, 0, 0x899a264, 0,
    0x9760fc83, 0, 0x2ec1f907, 33,
    0x958ee628, 0, 0x4ac77314, 63,
    0x7fffffff, 0, 0x7fffffff, 64,
    0x80000000, 0, 0x80000000, 64,
    0xfffffffe, 0, 0xfffffffe, 64,
    31, 0, 62, 33,
    5, 0, 5, 0,
    62, 0, 31, 63,
    0x80000000, 0, 0x80000000, 0,
    3906, 0, 1953, 63,
    977, 0, 1954, 33,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_39219608(uint32_t x, uint32_t n) {
  int32_t first = n;
  int32_t second = -n & 31;
  uint32_t one = x >> first;
  uint32_t t = x << second;
  uint32_t other = t;
  return one | other;
}
static const uint64_t arithmetic_idioms_39219608_inputs[] = {
    0x2000000, 0, 1, 7,
    31, 0, 31, 0,
    0x7fffffff, 0, 0xfffffffe, 1,
    0xffffffff, 0, 0xffffffff, 2,
    1, 0, 1, 0,
    0xbfffffff, 0, 0x7fffffff, 1,
    0x6740140c, 0, 0x9d005031, 2,
    0, 0, 0, 3,
    0xc0000000, 0, 6, 3,
    0x5c689839, 0, 0x344c1cae, 7,
    0xffff7fff, 0, 0xfffffffe, 17,
    0x117ffffe, 0, 0xfffffc22, 9,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_47286150(uint32_t x, uint32_t n) {
  uint32_t t = n & 31;
  int32_t first = t;
  int32_t second = (1 - n) & 31;
  uint32_t t2 = x >> first;
  uint32_t one = t2;
  uint32_t other = x << second;
  return one | other;
}
static const uint64_t arithmetic_idioms_47286150_inputs[] = {
    0x19bbe6ec, 0, 0x899a264, 0,
    0x3fe1fd87, 0, 0x2ec1f907, 33,
    0x80000000, 0, 1, 2,
    1, 0, 0x80000000, 31,
    0xffffffff, 0, 0xfffffffe, 1,
    0x8000007f, 0, 0x8000003f, 64,
    0x8000007e, 0, 0x8000003e, 64,
    0xffffffff, 0, 0xffffffff, 0,
    0, 0, 0, 9,
    0xffffffff, 0, 0xfffffffd, 1,
    0xffffffff, 0, 0x7fffffff, 64,
    0x80000003, 0, 30, 3,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint8_t arithmetic_idioms_53650612(uint8_t x, int64_t n) {
  int32_t first = n & 7;
  int64_t t = -n;
  int64_t t2 = t & 7;
  int32_t second = t2;
  uint8_t one = x >> first;
  uint8_t other = x << second;
  return one | other;
}
static const uint64_t arithmetic_idioms_53650612_inputs[] = {
    128, 0, 128, 16,
    0, 0, 0, 17,
    253, 0, 254, 7,
    127, 0, 127, 0,
    255, 0, 255, 2,
    192, 0, 129, 1,
    1, 0, 1, 64,
    7, 0, 7, 8,
    255, 0, 255, 64,
    44, 0, 22, 15,
    254, 0, 254, 8,
    0, 0, 0, 64,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_5520030(uint32_t x, uint32_t n) {
  uint32_t t = n & 15;
  int32_t first = t;
  int32_t second = -n & 31;
  uint32_t t2 = x >> first;
  uint32_t one = t2;
  uint32_t other = x << second;
  return one | other;
}
static const uint64_t arithmetic_idioms_5520030_inputs[] = {
    0x899a264, 0, 0x899a264, 0,
    0x9760fc83, 0, 0x2ec1f907, 33,
    0x1000000, 0, 1, 8,
    0x7fffffff, 0, 0xfffffffe, 1,
    0xc0000001, 0, 14, 3,
    0x7fffffff, 0, 0x7fffffff, 64,
    65536, 0, 0x80000000, 31,
    5, 0, 5, 0,
    0, 0, 0, 1,
    0xffffffff, 0, 0xffffffff, 2,
    0xc0000000, 0, 6, 67,
    0x200020, 0, 32, 16,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_60331806(uint32_t x, int64_t n) {
  int32_t first = n & 31;
  int32_t second = -(int32_t)(bool)n & 31;
  uint32_t one = x << first;
  uint32_t other = x >> second;
  return one | other;
}
static const uint64_t arithmetic_idioms_60331806_inputs[] = {
    0, 0, 0, 0,
    0xffffe201, 0, 0xfffffc40, 3,
    65536, 0, 1, 16,
    0x8c92789c, 0, 0x46493c4e, 33,
    0xffffffff, 0, 0xffffffff, 32,
    0x80000001, 0, 0x80000000, 32,
    1, 0, 1, 32,
    32769, 0, 0x80000001, 15,
    0xe1bf6330, 0, 0xe1bf6330, 0,
    8, 0, 8, 0,
    0x1e080, 0, 961, 7,
    16, 0, 8, 1,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_61467409(uint32_t x, int64_t n) {
  int32_t first = n & 31;
  int32_t second = -n & 31;
  uint32_t one = x << first;
  uint32_t other = x >> second;
  return one + other;
}
static const uint64_t arithmetic_idioms_61467409_inputs[] = {
    0, 0, 0, 0,
    0x7048684f, 0, 0x27b82434, 9,
    0xfffffffd, 0, 0x7fffffff, 2,
    0xc0000000, 0, 0x80000001, 31,
    0xfffffffe, 0, 0xffffffff, 32,
    16, 0, 8, 1,
    0x7fffffff, 0, 0xfffffffe, 31,
    2, 0, 0x80000001, 32,
    0, 0, 0x80000000, 32,
    2, 0, 1, 32,
    18, 0, 9, 0,
    0xc37ec660, 0, 0xe1bf6330, 0,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_63206587(uint32_t x, int64_t n) {
  int32_t first = n & 15;
  int32_t second = -n & 31;
  uint32_t one = x << first;
  uint32_t other = x >> second;
  return one | other;
}
static const uint64_t arithmetic_idioms_63206587_inputs[] = {
    0, 0, 0, 0,
    0x7048684f, 0, 0x27b82434, 9,
    1, 0, 1, 16,
    0xffffffff, 0, 0xfffffffe, 31,
    0x80000000, 0, 0x80000000, 32,
    16, 0, 8, 1,
    0xffffffff, 0, 0xffffffff, 32,
    0xe1bf6330, 0, 0xe1bf6330, 0,
    0xffffffef, 0, 0xfffffffd, 3,
    65537, 0, 2, 31,
    0, 0, 0, 2,
    8, 0, 8, 0,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_69101741(uint32_t x, int64_t n) {
  int32_t first = n & 30;
  int32_t second = -n & 31;
  uint32_t one = x << first;
  uint32_t other = x >> second;
  return one | other;
}
static const uint64_t arithmetic_idioms_69101741_inputs[] = {
    0, 0, 0, 0,
    0xb824344f, 0, 0x27b82434, 9,
    65536, 0, 1, 16,
    0xffffffff, 0, 0xfffffffe, 31,
    0xffffffff, 0, 0xffffffff, 32,
    1, 0, 1, 32,
    0x80000000, 0, 0x80000000, 32,
    0x4000000e, 0, 29, 63,
    0xe1bf6330, 0, 0xe1bf6330, 0,
    8, 0, 8, 1,
    0xffff7fff, 0, 0xfffffffd, 15,
    0xffffffff, 0, 0x7fffffff, 17,
};
#endif

// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_81703074(uint32_t x, uint32_t n) {
  uint32_t t = n & 31;
  int32_t first = t;
  int32_t second = -n & 31;
  uint32_t t2 = x >> first;
  uint32_t one = t2;
  uint32_t other = x << second;
  return one | other;
}
static const uint64_t arithmetic_idioms_81703074_inputs[] = {
    0x899a264, 0, 0x899a264, 0,
    0x9760fc83, 0, 0x2ec1f907, 33,
    1, 0, 0x80000000, 31,
    0x80000000, 0, 32768, 16,
    0x7fffffff, 0, 0x7fffffff, 64,
    0x80000001, 0, 0x80000001, 64,
    0xffffffff, 0, 0xffffffff, 2,
    0x7fffffff, 0, 0xfffffffe, 1,
    5, 0, 5, 0,
    0, 0, 0, 9,
    0xc0000000, 0, 6, 67,
    0x800000, 0, 1, 9,
};

// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_86137992(uint32_t x, uint32_t n) {
  uint32_t t = n & 31;
  int32_t first = t;
  int32_t second = -n & 15;
  uint32_t t2 = x >> first;
  uint32_t one = t2;
  uint32_t other = x << second;
  return one | other;
}
static const uint64_t arithmetic_idioms_86137992_inputs[] = {
    0x899a264, 0, 0x899a264, 0,
    0xffe3fc83, 0, 0x2ec1f907, 33,
    1, 0, 0x80000000, 31,
    256, 0, 1, 8,
    0x7fffffff, 0, 0x7fffffff, 64,
    0x80000000, 0, 0x80000000, 64,
    0, 0, 0, 1,
    5, 0, 5, 0,
    0xffffffff, 0, 0xfffffffe, 1,
    0xffffffff, 0, 0xffffffff, 2,
    0xfffffffc, 0, 0xffffffe2, 67,
    0x3c003, 0, 30, 3,
};

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_90148999(uint32_t x, uint32_t n) {
  uint32_t t = n & 31;
  int32_t first = t;
  int32_t second = -n & 31;
  uint32_t t2 = x >> first;
  uint32_t one = t2;
  uint32_t other = x << second;
  return one ^ other;
}
static const uint64_t arithmetic_idioms_90148999_inputs[] = {
    0, 0, 0x899a264, 0,
    0x9760fc83, 0, 0x2ec1f907, 33,
    1, 0, 0x80000000, 31,
    0x80000000, 0, 32768, 16,
    0x7fffffff, 0, 0xfffffffe, 1,
    0, 0, 0x80000001, 64,
    0xffffffff, 0, 0xffffffff, 2,
    0, 0, 0x7fffffff, 64,
    0x800000, 0, 1, 9,
    0, 0, 5, 0,
    0xc0000000, 0, 6, 67,
    0, 0, 0, 9,
};
#endif

#if defined ALL
// From the sketch rotation_by_masked_count.
NOINLINE uint32_t arithmetic_idioms_98098704(uint32_t x, uint32_t n) {
  uint32_t t = n & 31;
  int32_t first = t;
  int32_t second = ~n & 31;
  uint32_t t2 = x >> first;
  uint32_t one = t2;
  uint32_t other = x << second;
  return one | other;
}
static const uint64_t arithmetic_idioms_98098704_inputs[] = {
    0x899a264, 0, 0x899a264, 0,
    0xd760fc83, 0, 0x2ec1f907, 33,
    0x80000001, 0, 0x80000000, 31,
    0x40000000, 0, 32768, 16,
    0xffffffff, 0, 0xfffffffe, 1,
    0x80000001, 0, 0x80000001, 64,
    31, 0, 31, 63,
    0, 0, 0, 9,
    0xffffffff, 0, 0x7fffffff, 64,
    0xffffffff, 0, 0xffffffff, 2,
    0x400000, 0, 1, 9,
    0xe0000003, 0, 30, 3,
};
#endif

#if defined ALL
// From the sketch rotation_count_through_a_field.
struct arithmetic_idioms_56340772_Count {
  uint32_t count : 3;
};
NOINLINE uint32_t arithmetic_idioms_56340772(uint32_t x, uint8_t n) {
  struct arithmetic_idioms_56340772_Count s;
  s.count = n;
  uint32_t one = x << ((uint32_t)s.count & 31);
  uint32_t other = x >> (-n & 31);
  return one | other;
}
static const uint64_t arithmetic_idioms_56340772_inputs[] = {
    0xffffffff, 0, 0xffffffff, 12,
    2, 0, 1, 17,
    0x40000000, 0, 0x80000000, 63,
    0xafdeb505, 0, 0xd7ef5a82, 1,
    0, 0, 0, 1,
    144, 0, 9, 12,
    0xfffffffd, 0, 0x7fffffff, 2,
    8, 0, 4, 1,
    1, 0, 0x80000000, 1,
    0x41336bfb, 0, 0xa099b5fc, 17,
    0xffffffff, 0, 0xfffeffff, 63,
    65536, 0, 0x80000000, 17,
};
#endif

#if defined ALL
// From the sketch rotation_in_a_wider_type.
NOINLINE uint16_t arithmetic_idioms_22011275(int16_t x) {
  uint32_t w = x;
  uint16_t up = w << 1;
  uint32_t t = w >> 15;
  uint16_t down = t;
  return up | down;
}
static const uint64_t arithmetic_idioms_22011275_inputs[] = {
    65535, 0, -32768,
    6, 0, 3,
    65535, 0, -1,
    32, 0, 16,
    65535, 0, -32767,
    2, 0, 1,
    65534, 0, 32767,
    65535, 0, -5110,
    128, 0, 64,
    4, 0, 2,
    126, 0, 63,
    12, 0, 6,
};
#endif

#if defined ALL
// From the sketch rotation_in_a_wider_type.
NOINLINE uint8_t arithmetic_idioms_37374129(uint8_t x) {
  uint32_t w = x;
  uint32_t t = w << 1;
  uint8_t up = t;
  uint8_t down = w >> 7;
  return up ^ down;
}
static const uint64_t arithmetic_idioms_37374129_inputs[] = {
    253, 0, 254,
    0, 0, 0,
    2, 0, 1,
    1, 0, 128,
    254, 0, 127,
    128, 0, 64,
    127, 0, 191,
    246, 0, 123,
    255, 0, 255,
    49, 0, 152,
    126, 0, 63,
    6, 0, 3,
};
#endif

#if defined ALL
// From the sketch rotation_in_a_wider_type.
NOINLINE uint8_t arithmetic_idioms_37429650(uint8_t x) {
  uint64_t w = x;
  uint32_t t = (uint32_t)w;
  uint32_t t2 = t << 3;
  uint8_t up = t2;
  uint8_t down = w >> 5;
  return up ^ down;
}
static const uint64_t arithmetic_idioms_37429650_inputs[] = {
    8, 0, 1,
    0, 0, 0,
    247, 0, 254,
    218, 0, 91,
    16, 0, 2,
    255, 0, 255,
    4, 0, 128,
    175, 0, 245,
    251, 0, 127,
    72, 0, 9,
    3, 0, 96,
    212, 0, 154,
};
#endif

#if defined ALL
// From the sketch rotation_in_a_wider_type.
NOINLINE uint16_t arithmetic_idioms_89211925(uint16_t x) {
  uint64_t w = x;
  uint16_t up = w << 7;
  uint16_t down = (int64_t)w >> 9;
  return up ^ down;
}
static const uint64_t arithmetic_idioms_89211925_inputs[] = {
    1152, 0, 9,
    1, 0, 512,
    65471, 0, 32767,
    0, 0, 0,
    128, 0, 1,
    64, 0, 32768,
    65407, 0, 65534,
    65279, 0, 65533,
    65535, 0, 65535,
    938, 0, 21511,
    384, 0, 3,
    256, 0, 2,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_field_in_place.
struct arithmetic_idioms_36856117_Bits {
  uint64_t bits : 24;
};
struct arithmetic_idioms_36856117_Bits arithmetic_idioms_36856117_s;
NOINLINE uint64_t arithmetic_idioms_36856117_entry(uint64_t x) {
  arithmetic_idioms_36856117_s.bits = x;
  __asm__ volatile("" ::: "memory");
  arithmetic_idioms_36856117_s.bits = (x << 1) | ((uint64_t)arithmetic_idioms_36856117_s.bits >> 23);
  return (uint64_t)arithmetic_idioms_36856117_s.bits;
}
NOINLINE uint64_t arithmetic_idioms_36856117(uint64_t x) {
  uint64_t outcome = arithmetic_idioms_36856117_entry(x);
  arithmetic_idioms_36856117_s = (struct arithmetic_idioms_36856117_Bits){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_36856117_inputs[] = {
    0xfffffb, 0, -3,
    2, 0, 1,
    0, 0, 0,
    1, 0, 0x800000,
    0xffffff, 0, -1,
    0x73263e, 0, 0x520f9ddce339931f,
    0xfffffd, 0, -2,
    0, 0, 0x8000000000000000,
    6, 0, 3,
    10, 0, 5,
    1, 0, 0xffffffffff800000,
    0, 0, 0x80000000,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_field_in_place.
struct arithmetic_idioms_7358015_Bits {
  uint64_t bits : 40;
};
struct arithmetic_idioms_7358015_Bits arithmetic_idioms_7358015_s;
NOINLINE uint64_t arithmetic_idioms_7358015_entry(uint64_t x) {
  arithmetic_idioms_7358015_s.bits = x;
  __asm__ volatile("" ::: "memory");
  uint64_t t = (uint64_t)arithmetic_idioms_7358015_s.bits << 3;
  uint64_t t2 = (uint64_t)arithmetic_idioms_7358015_s.bits >> 37;
  arithmetic_idioms_7358015_s.bits = t ^ t2;
  return (uint64_t)arithmetic_idioms_7358015_s.bits;
}
NOINLINE uint64_t arithmetic_idioms_7358015(uint64_t x) {
  uint64_t outcome = arithmetic_idioms_7358015_entry(x);
  arithmetic_idioms_7358015_s = (struct arithmetic_idioms_7358015_Bits){0};
  return outcome;
}
static const uint64_t arithmetic_idioms_7358015_inputs[] = {
    9, 0, 0x2000000001,
    0, 0, 0x8000000000000000,
    0xaf1a8d2634, 0, 0x499d3795e351a4c6,
    0xffffffffff, 0, -1,
    8, 0, 1,
    1, 0, 0x2000000000,
    0x8d7e4d2c93, 0, 0xa4665171afc9a592,
    0xfffffffedf, 0, -37,
    0, 0, 0,
    0xfffffffed7, 0, -38,
    2360, 0, 295,
    24, 0, 3,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_promoted_value.
NOINLINE uint16_t arithmetic_idioms_12044923(uint16_t x, int32_t n) {
  uint32_t w = x;
  uint32_t up = w << n;
  uint32_t down = w >> (16 - n);
  uint16_t high = up;
  uint16_t low = down;
  return high ^ low;
}
static const uint64_t arithmetic_idioms_12044923_inputs[] = {
    65535, 0, 65535, 2,
    0, 0, 0, 1,
    1088, 0, 32776, 7,
    65511, 0, 65523, 1,
    4, 0, 1, 2,
    272, 0, 17, 4,
    65471, 0, 32767, 7,
    64, 0, 16, 2,
    49021, 0, 60923, 5,
    65531, 0, 65534, 2,
    2, 0, 1, 1,
    65415, 0, 65520, 3,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_promoted_value.
NOINLINE uint16_t arithmetic_idioms_18341229(uint16_t x, int32_t n) {
  uint32_t w = x;
  uint32_t t = w << 3;
  uint32_t up = t;
  uint32_t down = w >> 13;
  uint16_t high = up;
  uint16_t low = down;
  int32_t t2 = high ^ low;
  return t2;
}
static const uint64_t arithmetic_idioms_18341229_inputs[] = {
    33105, 0, 12330, 7,
    104, 0, 13, 5,
    4, 0, 32768, 1,
    65535, 0, 65535, 7,
    8, 0, 1, 2,
    1, 0, 8192, 4,
    65527, 0, 65534, 7,
    65519, 0, 65533, 6,
    65531, 0, 32767, 1,
    58579, 0, 31898, 2,
    1448, 0, 181, 3,
    9, 0, 8193, 5,
};
#endif

// From the sketch rotation_of_a_promoted_value.
NOINLINE uint8_t arithmetic_idioms_3563610(uint16_t x, int32_t n) {
  uint32_t w = x;
  uint32_t up = w << 3;
  uint32_t down = w >> 5;
  uint8_t high = up;
  uint8_t low = down;
  return high | low;
}
static const uint64_t arithmetic_idioms_3563610_inputs[] = {
    255, 0, 65535, 2,
    0, 0, 0, 7,
    246, 0, 40656, 3,
    121, 0, 20271, 5,
    8, 0, 1, 4,
    139, 0, 16752, 3,
    255, 0, 32767, 2,
    255, 0, 65527, 3,
    0, 0, 32768, 1,
    188, 0, 25751, 1,
    32, 0, 4, 6,
    255, 0, 65528, 3,
};

#if defined ALL
// From the sketch rotation_of_a_promoted_value.
NOINLINE uint16_t arithmetic_idioms_7250780(int16_t x, int32_t n) {
  uint32_t w = x;
  uint32_t t = w << 3;
  uint32_t up = t;
  uint32_t down = w >> 13;
  uint16_t high = up;
  uint16_t low = down;
  int32_t t2 = high ^ low;
  return t2;
}
static const uint64_t arithmetic_idioms_7250780_inputs[] = {
    33105, 0, 12330, 7,
    58580, 0, -31899, 6,
    65531, 0, 32767, 7,
    104, 0, 13, 5,
    15, 0, -2, 1,
    1, 0, 8192, 4,
    37354, 0, 21053, 6,
    65532, 0, -32768, 1,
    65523, 0, 32766, 7,
    58579, 0, 31898, 2,
    1448, 0, 181, 3,
    9, 0, 8193, 5,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_promoted_value.
NOINLINE uint8_t arithmetic_idioms_94371671(int8_t x, int32_t n) {
  uint32_t w = x;
  uint32_t up = w << 3;
  uint32_t down = w >> 5;
  uint8_t high = up;
  uint8_t low = down;
  return high | low;
}
static const uint64_t arithmetic_idioms_94371671_inputs[] = {
    255, 0, -1, 2,
    10, 0, 65, 3,
    0, 0, 0, 7,
    252, 0, -128, 1,
    35, 0, 100, 1,
    255, 0, -9, 3,
    8, 0, 1, 3,
    255, 0, -8, 3,
    251, 0, 127, 2,
    32, 0, 4, 6,
    136, 0, 17, 5,
    252, 0, -98, 3,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_promoted_value.
NOINLINE uint16_t arithmetic_idioms_96953332(uint8_t x, int32_t n) {
  uint32_t w = x;
  uint32_t t = w << 3;
  uint32_t up = t;
  uint32_t down = w >> 13;
  uint16_t high = up;
  uint16_t low = down;
  int32_t t2 = high ^ low;
  return t2;
}
static const uint64_t arithmetic_idioms_96953332_inputs[] = {
    384, 0, 48, 7,
    0, 0, 0, 4,
    2040, 0, 255, 7,
    8, 0, 1, 5,
    104, 0, 13, 5,
    2032, 0, 254, 7,
    1448, 0, 181, 3,
    1016, 0, 127, 1,
    1024, 0, 128, 1,
    1232, 0, 154, 2,
    2024, 0, 253, 6,
    656, 0, 82, 6,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_signed_value.
NOINLINE int32_t arithmetic_idioms_39728283(uint32_t x, int32_t n) {
  int32_t up = (int32_t)x << 9;
  uint32_t t = (uint32_t)x;
  uint32_t t2 = t >> 23;
  uint32_t down = t2;
  return up ^ down;
}
static const uint64_t arithmetic_idioms_39728283_inputs[] = {
    0x200000, 0, 4096, 4,
    0, 0, 0, 2,
    512, 0, 1, 20,
    0x1ffe00, 0, 4095, 20,
    4096, 0, 8, 5,
    0x200200, 0, 4097, 20,
    512, 0, 1, 1,
    4608, 0, 9, 5,
    3072, 0, 6, 20,
    0, 0, 0, 1,
    1536, 0, 3, 1,
    512, 0, 1, 4,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_signed_value.
NOINLINE int64_t arithmetic_idioms_45140526(uint64_t x, int32_t n) {
  int64_t up = x << n;
  uint64_t down = (int64_t)x >> (64 - n);
  return up + down;
}
static const uint64_t arithmetic_idioms_45140526_inputs[] = {
    0xc1d6cdcab616ceea, 0, 0xac1d6cdcab616cef, 4,
    2, 0, 1, 1,
    0, 0, 0, 31,
    59, 0, 0x800000000000001e, 1,
    -127, 0, 0x7fffffffffffffe0, 2,
    0xffffffefbfffffff, 0, 0x7fffffffffffffdf, 31,
    -16, 0, 0x8000000000000000, 5,
    -9, 0, 0x7fffffffffffffff, 4,
    0xdf43aa761783be56, 0, 0x6df43aa761783be5, 4,
    -3, 0, -1, 1,
    0xea3f2821029ba70, 0, 0x80751f9410814dd4, 5,
    1024, 0, 64, 4,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_signed_value.
NOINLINE int64_t arithmetic_idioms_55778593(uint64_t x, int32_t n) {
  int64_t up = (uint64_t)x << n;
  int64_t down = (uint64_t)x >> (64 - n);
  return up | down;
}
static const uint64_t arithmetic_idioms_55778593_inputs[] = {
    0x103f00000, 0, 4159, 20,
    -5, 0, 0x7fffffffffffffff, 3,
    4, 0, 0x8000000000000000, 3,
    0x94b3be715e47383f, 0, 0xca59df38af239c1f, 1,
    0, 0, 0, 4,
    -1, 0, -1, 5,
    0x100000, 0, 32768, 5,
    0xace4e2396c3e14b1, 0, 0xd87c296359c9c472, 31,
    0x100000, 0, 1, 20,
    0x804887e7fd0607f, 0, 0xc201221f9ff4181f, 2,
    72, 0, 9, 3,
    0x600000, 0, 6, 20,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_wide_field.
struct arithmetic_idioms_10823964_Wide {
  uint64_t bits : 48;
};
NOINLINE uint64_t arithmetic_idioms_10823964(uint64_t x, int32_t n) {
  struct arithmetic_idioms_10823964_Wide s;
  s.bits = x;
  uint64_t v = (uint64_t)s.bits;
  s.bits = (v << 5) | (v >> 59);
  return (uint64_t)s.bits;
}
static const uint64_t arithmetic_idioms_10823964_inputs[] = {
    1888, 0, 59, 31,
    0, 0, 0, 31,
    32, 0, 0xfe00000000000001, 3,
    9536, 0, 298, 8,
    32, 0, 1, 3,
    0xffffffffffe0, 0, 0x7fffffffffffffff, 31,
    0xfffffffffc20, 0, -31, 31,
    160, 0, 5, 2,
    1024, 0, 32, 31,
    1056, 0, 33, 3,
    0x1539bfffa380, 0, 0x69eea0a9cdfffd1c, 3,
    9568, 0, 299, 1,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_wide_field.
struct arithmetic_idioms_3828503_Wide {
  uint64_t bits : 48;
};
NOINLINE uint64_t arithmetic_idioms_3828503(uint64_t x, int32_t n) {
  struct arithmetic_idioms_3828503_Wide s;
  s.bits = x;
  uint64_t v = (uint64_t)s.bits;
  s.bits = (v << 5) | (v >> 27);
  return (uint64_t)s.bits;
}
static const uint64_t arithmetic_idioms_3828503_inputs[] = {
    864, 0, 27, 31,
    0x1539bfffb7b9, 0, 0x69eea0a9cdfffd1c, 3,
    0, 0, 0, 31,
    32, 0, 0xfe00000000000001, 3,
    32, 0, 1, 3,
    0xffffffffffff, 0, 0x7fffffffffffffff, 31,
    0xffffffffffff, 0, -31, 31,
    160, 0, 5, 2,
    4416, 0, 138, 8,
    1024, 0, 32, 31,
    1056, 0, 33, 3,
    4448, 0, 139, 1,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_wide_field.
struct arithmetic_idioms_48647078_Wide {
  uint64_t bits : 48;
};
NOINLINE uint64_t arithmetic_idioms_48647078(uint64_t x, int32_t n) {
  struct arithmetic_idioms_48647078_Wide s;
  s.bits = x;
  uint64_t v = (uint64_t)s.bits;
  s.bits = (v << 5) | (v >> 43);
  return (uint64_t)s.bits;
}
static const uint64_t arithmetic_idioms_48647078_inputs[] = {
    1376, 0, 43, 31,
    0, 0, 0, 31,
    0xfffffffffc3f, 0, -31, 31,
    0x1539bfffa394, 0, 0x69eea0a9cdfffd1c, 3,
    32, 0, 1, 3,
    0xffffffffffff, 0, 0x7fffffffffffffff, 31,
    160, 0, 5, 2,
    32, 0, 0xfe00000000000001, 3,
    6976, 0, 218, 8,
    1024, 0, 32, 31,
    1056, 0, 33, 3,
    7008, 0, 219, 1,
};
#endif

#if defined ALL
// From the sketch rotation_of_a_wide_field.
struct arithmetic_idioms_80982064_Wide {
  uint64_t bits : 33;
};
NOINLINE uint64_t arithmetic_idioms_80982064(uint64_t x, int32_t n) {
  struct arithmetic_idioms_80982064_Wide s;
  s.bits = x;
  uint64_t v = (uint64_t)s.bits;
  uint64_t t = v >> 28;
  s.bits = (v << 5) | t;
  return (uint64_t)s.bits;
}
static const uint64_t arithmetic_idioms_80982064_inputs[] = {
    0x1c3dc0e56, 0, 0x328579176e1ee072, 8,
    0, 0, 0x8000000000000000, 3,
    33, 0, 0x10000001, 8,
    32, 0, 1, 8,
    0x1ffffffff, 0, -1, 1,
    0x7c3d5d0, 0, 0x9fae1b7b003e1eae, 1,
    0x1fffffffe, 0, 0xffffffffefffffff, 8,
    1, 0, 0x10000000, 31,
    256, 0, 8, 2,
    1024, 0, 32, 3,
    0x181990c88, 0, 0x224dde508c0cc864, 31,
    0x32b6e8ce, 0, 0xeaf7ef34e195b746, 31,
};
#endif

#if defined ALL
// From the sketch rotation_then_extension.
NOINLINE uint64_t arithmetic_idioms_13672683(uint32_t x) {
  uint32_t up = x << 13;
  uint32_t down = x >> 19;
  uint64_t wide_up = up;
  uint64_t wide_down = down;
  return wide_up | wide_down;
}
static const uint64_t arithmetic_idioms_13672683_inputs[] = {
    0xffe11fff, 0, 0xffffff08,
    4096, 0, 0x80000000,
    0x13a000, 0, 157,
    0, 0, 0,
    0x24000, 0, 18,
    0xffffffff, 0, 0xffffffff,
    0xffffbfff, 0, 0xfffffffd,
    0xffffefff, 0, 0x7fffffff,
    8192, 0, 1,
    0x4c002000, 0, 0x26001,
    0x1ee000, 0, 247,
    0x1ed989ca, 0, 0x4e50f6cc,
};
#endif

#if defined ALL
// From the sketch rotation_then_extension.
NOINLINE uint32_t arithmetic_idioms_61033041(uint32_t x) {
  uint32_t t = x << 5;
  uint32_t up = t;
  uint32_t down = x >> 27;
  uint32_t wide_up = up;
  uint32_t wide_down = down;
  return wide_up | wide_down;
}
static const uint64_t arithmetic_idioms_61033041_inputs[] = {
    0x2afb5e36, 0, 0xb157daf1,
    0, 0, 0,
    0xffffffef, 0, 0x7fffffff,
    1, 0, 0x8000000,
    0xffffffff, 0, 0xffffffff,
    0xf2b9b39a, 0, 0xd795cd9c,
    224, 0, 7,
    32, 0, 1,
    16, 0, 0x80000000,
    0xfffffc9f, 0, 0xffffffe4,
    0xd5f364c4, 0, 0x26af9b26,
    0x2afb5e56, 0, 0xb157daf2,
};
#endif

#if defined ALL
// From the sketch several_divisions.
NOINLINE int32_t arithmetic_idioms_17902679(int32_t x, int32_t y, int32_t z, int32_t k) {
  if (k & 1)
    o4_i32[0] = x % y;
  if (k & 2)
    o4_i32[1] = x / y;
  o4_i32[2] = x / z;
  if (k != 1)
    o4_i32[3] = z / x;
  return 0;
}
static const uint64_t arithmetic_idioms_17902679_inputs[] = {
    0x62a5b4eaba9f1927, 1, 0x7ffffffe, 0x7fffffff, 2, 3,
    0x9f9be8d3690a5de1, 108, 5, 3, 5, 2,
    0x636ac708939053aa, 79, 0xffffffff80000000, 1, 1, 1,
    0x459da02f1e48d996, 10, 0x7fffffff, 5, 0xffffffff80000001, 0,
    0x21d4eb2eb2589f74, 21, 1, 8, 0x7fffffff, 2,
    0x5c80b87477c85bea, 167, 0xffffffff96266743, 2, 1, 3,
    0x6b548b6a1d90c2ef, 73, -4, 0xffffffff80000003, 0x629eabed, 3,
    0xbee801fbf0640166, 75, 0x200001, 0xffffffff8dbdf5ca, 8, 1,
    0x6db0817bbd44e2fc, 81, 2, 0xffffffff80000000, 0xffffffff80000004, 2,
    0x59a9d63d457d0844, 64, 2, 1, 6, 2,
    0x49fde295bad60995, 167, 0x16266743, 2, 1, 3,
    0x419617336e1f0bc7, 153, 0x7ffffffe, 0x7ffffffd, -1, 0,
};
static const uint64_t arithmetic_idioms_17902679_palette[] = {3, 6, 0x80000000, 8, 0x200000, 0x200000, 2, 0x7ffffffe};
static const struct Array arithmetic_idioms_17902679_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch several_divisions.
NOINLINE int32_t arithmetic_idioms_58846957(int64_t x, int64_t y, int64_t z, int32_t k) {
  if (k & 1) {
    int64_t t = x % y;
    o4_i64[0] = t;
  }
  int32_t t2 = k & 2;
  if (t2) {
    int64_t t3 = x / y;
    o4_i64[1] = t3;
  }
  if (k == 2)
    o4_i64[2] = z / y;
  o4_i64[3] = z % x;
  return 0;
}
static const uint64_t arithmetic_idioms_58846957_inputs[] = {
    0xf5be9c5ca0989362, 109, 3, 0x3b42e8b4b3ae3ea8, 0x3b3bdbacd5edbc3f, 3,
    0xd92fda42971adb4c, 192, 0x8000000000000000, 0x99d7932ae37e5342, 8, 2,
    0xd226a08bbd3181b5, 93, 1, 1, 0, 1,
    0x3513700545535ff9, 79, -2, -1, 0x8000000000000001, 2,
    0xa32b668f6c68093a, 36, 0x7ffffffffffffffe, 0, 0x8000000000000000, 0,
    0x2328544564e31588, 24, -1, 3, 4, 3,
    0xd0a28d67df0381f9, 77, 0xffffffff80000003, -1, -1, 3,
    0x2aa6d99cf23e516c, 101, 0x7fffffffffffffff, 0xffffffff7ffffffe, 0x8000000000000001, 2,
    0x826e2db04b85cfde, 187, 3, 0x7fffffffffffffff, 0x7fffffffffffffff, 2,
    0xa076b6b5bbc66c53, 77, 3, -1, 0xffffffff80000000, 3,
    0xc736853e255fede5, 37, 4, 0x8000000000000001, 7, 2,
    0x7d0bcca1950b9fcc, 126, 0xfad4b6d76130c10, 9, 0xfad4b6d76130c12, 3,
};
static const uint64_t arithmetic_idioms_58846957_palette[] = {3, 0, 3, -1, 0x6e2d4130d2130730, 1, 0, 1};
static const struct Array arithmetic_idioms_58846957_arrays[] = {{o4_i64, 4, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch several_divisions.
NOINLINE int32_t arithmetic_idioms_99429336(int32_t x, int32_t y, int32_t z, int32_t k) {
  int32_t t = k & 1;
  if (t)
    o4_i32[0] = x % y;
  int32_t t2 = k & 2;
  if (t2)
    o4_i32[1] = x / y;
  if (k == 2) {
    int32_t t3 = x / z;
    o4_i32[2] = t3;
  }
  int32_t t4 = k != 1;
  if (t4)
    o4_i32[3] = z / x;
  return 0;
}
static const uint64_t arithmetic_idioms_99429336_inputs[] = {
    0xf1edb1e5f7d4ab38, 126, 0x7fffffff, 1, 9, 2,
    0x375eaa4449dc9344, 168, 0xffffffff80000000, 0xffffffff80000000, -1, 1,
    0x7b1c90d40577fb68, 77, -5, 0x7fffffff, -6, 3,
    0x379f3114a6e11bc3, 72, 9, 8, 0xffffffff80000005, 3,
    0x33dcd65f9bb14fce, 30, -1, 1, 6, 2,
    0xd8b898f914f70ac0, 231, 6, 0x6a3291f7, 0x7fffffff, 3,
    0xf9abe8ffd8c83242, 213, 0xfffffffff0dd6a90, 0xffffffff80000001, 0, 3,
    0xe926bf1a9ebb2738, 24, 0x7fffffff, 0x7fffffff, 1, 0,
    0xdb602193bf0a5554, 189, 0xffffffff80000001, 0x7fffffff, 0x7fffffff, 2,
    0x3b83ee4618ac10e6, 75, 0x7fffffff, 2, 0xd257486, 2,
    0xfa9f525038ad3f11, 160, 1, 1, 6, 3,
    0x12da15cee099982f, 149, 0xffffffffd2651aab, 2, 3, 3,
};
static const uint64_t arithmetic_idioms_99429336_palette[] = {-3, 0, 3, 0, 9, -2, 0xffffffff80000001, 0xffffffff80000000};
static const struct Array arithmetic_idioms_99429336_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch signed_product_divided_back.
NOINLINE int32_t arithmetic_idioms_25178913(int64_t x, int16_t y) {
  int64_t product = (uint64_t)x * (uint64_t)y;
  return product / (int64_t)x == (int64_t)y;
}
static const uint64_t arithmetic_idioms_25178913_inputs[] = {
    1, 0, 0x8000000000000000, 0,
    0, 0, 0x35bfe4cecf0be392, -7279,
    1, 0, 7, 8,
    1, 0, 1, 1,
    0, 0, 0x8000000000000001, 32767,
    1, 0, -1, -2,
    0, 0, 0xe1bfc9d1bf5f6a80, -32768,
    1, 0, 0x7fffffffffffffff, -1,
    0, 0, 0x8000000000000000, 9,
    1, 0, 7, 32767,
    1, 0, -1, 1,
    1, 0, 0x7fffffffffffffff, 1,
};
#endif

#if defined ALL
// From the sketch signed_product_divided_back.
NOINLINE int32_t arithmetic_idioms_40429069(int16_t x, int64_t y) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = t * (uint64_t)y;
  int64_t product = t2;
  int64_t t3 = (int64_t)x;
  int64_t t4 = product / t3;
  int64_t t5 = (int64_t)y;
  int32_t t6 = t4 != t5;
  return t6;
}
static const uint64_t arithmetic_idioms_40429069_inputs[] = {
    0, 0, 145, 145,
    1, 0, 144, 0x7ffffffffffffffe,
    1, 0, -32767, 0xc3ffc0a0da71e239,
    0, 0, -1, -1,
    1, 0, 144, 0x8000000000000000,
    0, 0, 144, 1,
    0, 0, 1, -2,
    0, 0, -2, -1,
    1, 0, 145, 0x7fffffffffffffff,
    1, 0, 145, 0x800000007ffffffd,
    1, 0, 32767, 0xc3ffc0a0da71e239,
    0, 0, 27863, 27864,
};
#endif

#if defined ALL
// From the sketch signed_product_divided_back.
NOINLINE int32_t arithmetic_idioms_45494018(int32_t x, int32_t y) {
  int32_t product = 0xfffffff9u * (uint32_t)x;
  return product / (int32_t)x == -7;
}
static const uint64_t arithmetic_idioms_45494018_inputs[] = {
    1, 0, 41, 41,
    0, 0, 0xffffffff80000001, 0xffffffff80000001,
    0, 0, 0xffffffff80000000, 2,
    1, 0, -2, -8,
    1, 0, 65536, 0xfffffffffe05cdbe,
    1, 0, 1, 8,
    1, 0, -1, -8,
    0, 0, 0x556a6de9, 0x37c26814,
    1, 0, -7, 0x1b9d3773,
    1, 0, -8, 40,
    1, 0, -6, 0xffffffff80000000,
    1, 0, 7, 41,
};
#endif

#if defined ALL
// From the sketch signed_product_divided_back.
NOINLINE int32_t arithmetic_idioms_50584180(int32_t x, int32_t y) {
  uint32_t t = (uint32_t)x;
  uint32_t t2 = (uint32_t)y;
  uint32_t t3 = t * t2;
  uint32_t product = t3;
  o_i32 = product;
  return product / (int32_t)x != (int32_t)y;
}
static const uint64_t arithmetic_idioms_50584180_inputs[] = {
    0x49970dca3eba12b4, 210, 3, 0x2967a11c,
    0xe77850bc95c1f9e3, 219, 0xffffffffd6985ee4, 0xffffffff80000001,
    0, 89, 0x2967a11c, 0,
    0x5e01c547e978998a, 184, -3, -1,
    0x3c13bc38000001f, 220, 0xffffffff80000000, 5,
    0x3c13bc38000001f, 25, 0x7fffffff, 0xffffffff80000000,
    0x98f1389124017c20, 88, -1, 0x52cf4237,
    0x3d75384a291670eb, 30, 0xffffffffd6985ee3, 0xffffffffd6985ee4,
    0xf202f377da73aa5d, 157, 1, 5,
    0x4e87182b71c07dc3, 39, 0x2967a11b, 1,
    0xbddec197e2d9e6b0, 120, 0x2967a11b, 0x2967a11b,
    0x3c13bc38000001f, 228, 0x2967a11b, 0xffffffff80000000,
};
static const uint64_t arithmetic_idioms_50584180_palette[] = {0x2967a11d, 1, 4, 0x2967a11b, 1, 8, 0, 0x2967a11d};
static const struct Array arithmetic_idioms_50584180_arrays[] = {{&o_i32, 1, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch signed_product_divided_back.
NOINLINE int32_t arithmetic_idioms_91830712(int32_t x, int32_t y) {
  int32_t product = (uint64_t)x * 1000ull;
  o_i32 = product;
  return product / (int32_t)x != 1001;
}
static const uint64_t arithmetic_idioms_91830712_inputs[] = {
    0x6c3046f3d9fa9737, 110, -1001, 0,
    0xedb1ca5d55a2e777, 23, 0x7fffffff, 0xffffffff80000000,
    0x124e35a2aa5d18c7, 59, 1, -16383,
    0x818183697ba8505f, 17, 1000, 1000,
    31, 239, 0xffffffff80000000, 1,
    0x6f334dc6d14b37b7, 71, 999, 1000,
    0xedb1ca5d55a2e777, 103, -1, 1001,
    0x9c95288b7ade35df, 175, 0xfffffffffff0b9d8, 0xfffffffffff0b9d8,
    0x93cfb90c26056907, 55, 1001, 1002,
    0x636ad7748521ca5f, 164, 0xf4628, 0xf4628,
    0x124e35a2aa5d18c7, 237, 0xffffffff80000001, 16384,
    0xa61deeaed06281af, 147, 1002, 16385,
};
static const uint64_t arithmetic_idioms_91830712_palette[] = {1000, 0xf4629, 5, 16384, 1000, 0, 1, 0xd9baf229};
static const struct Array arithmetic_idioms_91830712_arrays[] = {{&o_i32, 1, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch sum_below_its_operand.
NOINLINE int32_t arithmetic_idioms_44215405(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t sum = x + y;
  o_u64 = sum;
  int32_t t = sum < x;
  uint64_t t2 = 0;
  if (t) {
    t2 = 5;
  } else {
    t2 = z;
  }
  return t2;
}
static const uint64_t arithmetic_idioms_44215405_inputs[] = {
    0xe25ca9b364fcb2d0, 164, -2, 159, 1,
    0xb5313cf59abe6d73, 136, 0x18765fa3f89e4745, 1, 10,
    0x7827786ffffffe1, 235, 0, -1, -1,
    0x8e4a94c072cbe1cd, 5, 0x8000000000000000, 0x3a7c7995fb4b19ce, -10,
    155, 186, 5, -5, -5,
    0x7c3ec43c8000001f, 115, 0, 0x8000000000000000, 0x8000000000000001,
    0xc362ccc8318ab47f, 164, 0xffffffff80000000, 159, 1,
    0xae067e07ad64dd33, 9, 1, 10, 0,
    0xf8fda1da653810ea, 70, 0x3882559c5b97f5f4, 0, -2,
    0xd1830e9ef87d8914, 206, -1, -1, -1,
    0xca009717f87d8914, 86, 5, -4, -2,
    0x4207ac379e5fee06, 196, 11, 2, 0x7fffffffffffffff,
};
static const uint64_t arithmetic_idioms_44215405_palette[] = {9, 0, -2, -2, 0, 0, 1, 3};
static const struct Array arithmetic_idioms_44215405_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch sum_below_its_operand.
NOINLINE int32_t arithmetic_idioms_47478626(uint8_t x, uint8_t y, uint8_t z) {
  uint8_t sum = x + y;
  o_u8 = sum;
  return sum <= x;
}
static const uint64_t arithmetic_idioms_47478626_inputs[] = {
    0x6c95e9c88c8d682d, 69, 255, 255, 128,
    0x860421a7cb6ebb4f, 68, 6, 1, 0,
    0xee64ed02fbda28d3, 55, 0, 171, 0,
    0x364af4e44646b426, 187, 127, 0, 254,
    0x6c4a5dcc4dc92bad, 11, 128, 254, 2,
    31, 62, 153, 103, 1,
    0x369680e0850af087, 129, 127, 128, 103,
    31, 144, 0, 0, 255,
    31, 69, 1, 255, 128,
    0x5004b8bfc3ec43e7, 39, 9, 255, 127,
    0xa43e8fece3fa821a, 36, 4, 102, 153,
    0xb23b9c750986d7dc, 62, 254, 103, 1,
};
static const uint64_t arithmetic_idioms_47478626_palette[] = {8, 152, 55, -1, 127, 153, 0, 0};
static const struct Array arithmetic_idioms_47478626_arrays[] = {{&o_u8, 1, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch sum_below_its_operand.
NOINLINE int32_t arithmetic_idioms_86314199(uint32_t x, uint32_t y, uint32_t z) {
  int32_t sum = x + y;
  o_u32 = sum;
  uint32_t t = 0;
  if (sum < x) {
    t = 5;
  } else {
    t = z;
  }
  return t;
}
static const uint64_t arithmetic_idioms_86314199_inputs[] = {
    0xcccc46f7f57e7938, 201, 0x62223047, 0xfffffffe, 0x9dddcfb9,
    0x94012e2ff0fb1111, 158, 1, 1, 1,
    0xd07b2c191e09de98, 112, 0xfffffffc, 0, 4,
    0x323e2d24878277a6, 88, 0, 0x7fffffff, 1,
    155, 0, 0xffffffff, 1, 1,
    0x67a94f1a58c55a3, 72, 0xfffffffb, 0, 0x80000000,
    0xa009717f87d88790, 200, 8, 8, 0,
    0xfc3ec43c8000009b, 135, 0, 0x80000000, 5,
    0x2e7cf16107827803, 142, 0, 0xffffffff, 4,
    0x28025c5fe1f621c5, 93, 1, 3, 0xffffffff,
    0xf202f36bf952748f, 186, 5, 0, 0x9de6278e,
    0xca009717f87d8898, 121, 0, 1, 1,
};
static const uint64_t arithmetic_idioms_86314199_palette[] = {3, 0x62223046, 0x80000000, -1, 0xe78f3b48, 0xffffffff9dddcfb8, 3, -2};
static const struct Array arithmetic_idioms_86314199_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_14007409(uint32_t x) {
  int64_t key = x;
  switch (key) {
  case -1: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_14007409_inputs[] = {
    41, 0, 1,
    2, 0, 37,
    23, 0, 4,
    2, 0, 0,
    2, 0, 0xffffffb0,
    2, 0, 0x80000000,
    2, 0, 0xffffffff,
    2, 0, 0xb5ccdaf1,
    2, 0, 0x7fffffff,
    2, 0, 40,
    2, 0, 38,
    2, 0, 11,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_16113618(int64_t x) {
  int32_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_16113618_inputs[] = {
    41, 0, 0x8000000000000001,
    2, 0, 1480,
    11, 0, 0x8000000000000000,
    2, 0, 37,
    2, 0, 0x7fffffffffffffff,
    2, 0, -24,
    2, 0, -1479,
    41, 0, 1,
    2, 0, 2,
    2, 0, 7,
    2, 0, 0x4e1bed61e18443cc,
    2, 0, 5,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_21615556(int64_t x) {
  uint64_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_21615556_inputs[] = {
    41, 0, 1,
    2, 0, 263,
    11, 0, 0,
    2, 0, 0x57885b60e55d5cc4,
    2, 0, 0xda2c14def424791b,
    2, 0, 0x7fffffffffffffff,
    2, 0, 0x8000000000000000,
    2, 0, -1,
    2, 0, 0xf7fa47074432c5f8,
    2, 0, 23,
    2, 0, 0x8000000000000001,
    2, 0, 0xbabbd52cc07d3e83,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_31073227(int64_t x) {
  uint8_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_31073227_inputs[] = {
    41, 0, 0x8000000000000001,
    2, 0, 1480,
    11, 0, 0x8000000000000000,
    2, 0, 37,
    2, 0, 0x7fffffffffffffff,
    2, 0, 0xb63cdaeafdc05f0e,
    2, 0, 0x69ff65e40babf595,
    41, 0, 1,
    2, 0, 2,
    2, 0, 7,
    2, 0, 0x4e1bed61e18443cc,
    2, 0, 5,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_47847266(int64_t x) {
  int32_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 200: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_47847266_inputs[] = {
    41, 0, 0x8000000000000001,
    2, 0, 1480,
    11, 0, 0x8000000000000000,
    2, 0, 37,
    2, 0, 0x7fffffffffffffff,
    2, 0, -24,
    2, 0, -1479,
    41, 0, 1,
    2, 0, 2,
    2, 0, 7,
    2, 0, 0x4e1bed61e18443cc,
    2, 0, 5,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_56640232(int64_t x) {
  int8_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_56640232_inputs[] = {
    41, 0, 0x8000000000000001,
    2, 0, 1480,
    11, 0, 0x8000000000000000,
    2, 0, 37,
    2, 0, 0x7fffffffffffffff,
    2, 0, 0xb63cdaeafdc05f0e,
    2, 0, 0x69ff65e40babf595,
    41, 0, 1,
    2, 0, 2,
    2, 0, 7,
    2, 0, 0x4e1bed61e18443cc,
    2, 0, 5,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_82242784(int64_t x) {
  int32_t key = x;
  switch (key) {
  case -128: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_82242784_inputs[] = {
    41, 0, 0x8000000000000001,
    2, 0, 1480,
    2, 0, 37,
    2, 0, 0x7fffffffffffffff,
    2, 0, -24,
    2, 0, 0x8000000000000000,
    2, 0, -1479,
    41, 0, 1,
    2, 0, 2,
    2, 0, 7,
    2, 0, 0x4e1bed61e18443cc,
    2, 0, 5,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_82795252(int16_t x) {
  uint64_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 255: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_82795252_inputs[] = {
    2, 0, -40,
    11, 0, 0,
    2, 0, -32767,
    2, 0, 3,
    2, 0, 38,
    2, 0, -1,
    2, 0, 32767,
    2, 0, -32768,
    2, 0, -4506,
    2, 0, 5847,
    2, 0, 161,
    2, 0, -11,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_8804135(int64_t x) {
  int32_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 127: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_8804135_inputs[] = {
    41, 0, 0x8000000000000001,
    2, 0, 1480,
    11, 0, 0x8000000000000000,
    2, 0, 37,
    2, 0, 0x7fffffffffffffff,
    2, 0, -24,
    2, 0, -1479,
    41, 0, 1,
    2, 0, 2,
    2, 0, 7,
    2, 0, 0x4e1bed61e18443cc,
    2, 0, 5,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_93413981(int64_t x) {
  uint16_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_93413981_inputs[] = {
    41, 0, 0x8000000000000001,
    2, 0, 1480,
    11, 0, 0x8000000000000000,
    2, 0, 37,
    2, 0, 0x7fffffffffffffff,
    2, 0, -24,
    2, 0, 0x69ff65e40babf595,
    41, 0, 1,
    2, 0, 2,
    2, 0, 7,
    2, 0, 0x4e1bed61e18443cc,
    2, 0, 5,
};
#endif

#if defined ALL
// From the sketch switch_on_a_conversion.
NOINLINE int32_t arithmetic_idioms_9504895(int16_t x) {
  int8_t key = x;
  switch (key) {
  case 0: {
    return 11;
  }
  case 1: {
    return (int32_t)x ^ 40;
  }
  case 4: {
    return 23;
  }
  case 100: {
    return 37;
  }
  }
  return 2;
}
static const uint64_t arithmetic_idioms_9504895_inputs[] = {
    -32727, 0, -32767,
    2, 0, -40,
    11, 0, -32768,
    2, 0, 3,
    2, 0, 32767,
    2, 0, 38,
    2, 0, 5847,
    2, 0, -1,
    11, 0, 0,
    2, 0, -4506,
    2, 0, 161,
    2, 0, -11,
};
#endif

#if defined ALL
// From the sketch trailing_zeros_by_table.
static const int8_t arithmetic_idioms_12940947_where[32] = {0, 1, 2, 24, 3, 19, 6, 25, 22, 4, 20, 10, 16, 7, 12, 26, 31, 23, 18, 5, 21, 9, 15, 11, 30, 17, 8, 14, 29, 13, 28, 27};
NOINLINE int32_t arithmetic_idioms_12940947(uint32_t y, int32_t n) {
  int32_t x = (y | 1) << n;
  return arithmetic_idioms_12940947_where[((x & -x) * 0x4d7651fu) >> 27];
}
static const uint64_t arithmetic_idioms_12940947_inputs[] = {
    30, 0, 0x80000000, 30,
    0, 0, 7, 0,
    1, 0, 0xffffffff, 1,
    5, 0, 1, 5,
    0, 0, 0xd8000001, 0,
    0, 0, 0xffffffff, 0,
    0, 0, 1, 0,
    5, 0, 32766, 5,
    5, 0, 0xd8000000, 5,
    4, 0, 0, 4,
    0, 0, 0x80000000, 0,
    17, 0, 1, 17,
};
#endif

#if defined ALL
// From the sketch trailing_zeros_by_table.
static const uint8_t arithmetic_idioms_24088581_where[32] = {0, 1, 2, 24, 3, 19, 6, 25, 22, 4, 20, 10, 16, 7, 12, 26, 31, 23, 18, 5, 21, 9, 15, 11, 30, 17, 8, 14, 29, 13, 28, 4};
NOINLINE int32_t arithmetic_idioms_24088581(uint32_t y, int32_t n) {
  uint32_t x = (y | 1) << n;
  return arithmetic_idioms_24088581_where[((x & -x) * 0x4d7651fu) >> 27];
}
static const uint64_t arithmetic_idioms_24088581_inputs[] = {
    0, 0, 0xd8000000, 0,
    31, 0, 0x73be5cc4, 31,
    1, 0, 1, 1,
    4, 0, 0xfffffffd, 4,
    0, 0, 0x6a82563d, 0,
    17, 0, 0, 17,
    1, 0, 0xfffffffe, 1,
    30, 0, 0xb9b8e88e, 30,
    5, 0, 0xfb289ae1, 5,
    5, 0, 2, 5,
    5, 0, 0x4d7651f, 5,
    31, 0, 0xffffffe5, 31,
};
#endif

#if defined ALL
// From the sketch trailing_zeros_by_table.
static const uint16_t arithmetic_idioms_24430065_where[32] = {0, 1, 2, 24, 3, 19, 6, 25, 22, 4, 20, 10, 16, 7, 12, 26, 31, 23, 18, 5, 21, 9, 15, 11, 30, 17, 8, 14, 29, 13, 28, 27};
NOINLINE int32_t arithmetic_idioms_24430065(uint32_t y, int32_t n) {
  uint32_t x = (y | 1) << n;
  return arithmetic_idioms_24430065_where[((x & -y) * 0x4d7651fu) >> 27];
}
static const uint64_t arithmetic_idioms_24430065_inputs[] = {
    0, 0, 0xfffffffe, 30,
    31, 0, 26, 31,
    12, 0, 0x913335bf, 1,
    0, 0, 0x7fffffff, 0,
    0, 0, 0, 0,
    5, 0, 0x7b289ae0, 0,
    0, 0, 0xffffffff, 0,
    2, 0, 0x4d7651f, 5,
    30, 0, 1, 30,
    0, 0, 0xe70f4439, 0,
    1, 0, 0xfffffffe, 1,
    0, 0, 0xfffffffe, 5,
};
#endif

#if defined ALL
// From the sketch trailing_zeros_by_table.
static const uint16_t arithmetic_idioms_26051850_where[32] = {32, 1, 2, 24, 3, 19, 6, 25, 22, 4, 20, 10, 16, 7, 12, 26, 31, 23, 18, 5, 21, 9, 15, 11, 30, 17, 8, 14, 29, 13, 28, 27};
NOINLINE int32_t arithmetic_idioms_26051850(uint32_t y, int32_t n) {
  uint32_t x = y << n;
  return arithmetic_idioms_26051850_where[((x & -x) * 0x4d7651fu) >> 27];
}
static const uint64_t arithmetic_idioms_26051850_inputs[] = {
    32, 0, 0, 5,
    31, 0, 0xfedadede, 30,
    1, 0, 1, 1,
    32, 0, 0xcca3a3bd, 0,
    5, 0, 0xffffffff, 5,
    32, 0, 0xaee23f, 0,
    2, 0, 0x1252122, 1,
    10, 0, 0x1252120, 5,
    7, 0, 0xb087165c, 5,
    4, 0, 0xfffffffd, 4,
    18, 0, 2, 17,
    6, 0, 0xb087165c, 4,
};
#endif

#if defined ALL
// From the sketch trailing_zeros_by_table.
static const int8_t arithmetic_idioms_38050495_where[32] = {0, 1, 2, 24, 3, 19, 6, 25, 22, 4, 20, 10, 16, 7, 12, 26, 30, 23, 18, 5, 21, 9, 15, 11, 30, 17, 8, 14, 29, 13, 28, 27};
NOINLINE int32_t arithmetic_idioms_38050495(uint32_t y, int32_t n) {
  uint32_t x = (y | 1) << n;
  return arithmetic_idioms_38050495_where[((x & -x) * 0x4d7651fu) >> 27];
}
static const uint64_t arithmetic_idioms_38050495_inputs[] = {
    0, 0, 2, 0,
    30, 0, 1, 30,
    1, 0, 0x7fffffff, 1,
    30, 0, 0xa8268a65, 31,
    0, 0, 0xffffffff, 0,
    0, 0, 0, 0,
    0, 0, 0xfb289ae2, 0,
    17, 0, 0x80000000, 17,
    4, 0, 0x10ab8bf, 4,
    4, 0, 0xffd218b3, 4,
    17, 0, 0xffffffff, 17,
    4, 0, 1, 4,
};
#endif

#if defined ALL
// From the sketch trailing_zeros_by_table.
static const int8_t arithmetic_idioms_42069936_where[32] = {0, 1, 2, 24, 3, 19, 6, 25, 22, 4, 20, 10, 16, 7, 12, 26, 31, 23, 18, 5, 21, 9, 15, 11, 30, 17, 8, 14, 29, 13, 28, 27};
NOINLINE int32_t arithmetic_idioms_42069936(uint32_t y, int32_t n) {
  uint32_t x = y << n;
  return arithmetic_idioms_42069936_where[((x & -x) * 0x4d7651fu) >> 27];
}
static const uint64_t arithmetic_idioms_42069936_inputs[] = {
    0, 0, 0, 5,
    30, 0, 1, 30,
    1, 0, 0xffffffff, 1,
    31, 0, 0x7ffffff, 31,
    0, 0, 0xeca26e79, 0,
    0, 0, 0x136e18e7, 0,
    0, 0, 0xffffffff, 0,
    0, 0, 1, 0,
    9, 0, 0x4d76520, 4,
    0, 0, 0xfffffd0c, 30,
    0, 0, 0x80000000, 1,
    5, 0, 0xae313d61, 5,
};
#endif

#if defined ALL
// From the sketch trailing_zeros_by_table.
static const int32_t arithmetic_idioms_42216413_where[32] = {0, 1, 2, 24, 3, 19, 6, 25, 22, 4, 20, 10, 16, 7, 12, 26, 31, 23, 18, 5, 21, 9, 15, 11, 30, 17, 8, 14, 29, 13, 28, 27};
NOINLINE int32_t arithmetic_idioms_42216413(uint32_t y, int32_t n) {
  uint32_t t = y << n;
  uint32_t x = t;
  return arithmetic_idioms_42216413_where[((x & -x) * 0x4d7651fu) >> 28];
}
static const uint64_t arithmetic_idioms_42216413_inputs[] = {
    4, 0, 0xfb289ae2, 4,
    0, 0, 5, 0,
    22, 0, 0x7fffffff, 31,
    1, 0, 6, 1,
    0, 0, 0x80000000, 31,
    0, 0, 0xffffffff, 0,
    0, 0, 0xfffffffd, 0,
    4, 0, 1, 5,
    3, 0, 0xfa0379c1, 4,
    0, 0, 0, 0,
    1, 0, 0x878f0f7e, 1,
    6, 0, 0x878f0f80, 0,
};
#endif

#if defined ALL
// From the sketch volatile_source_of_a_test.
volatile int32_t arithmetic_idioms_40913568_v;
NOINLINE int32_t arithmetic_idioms_40913568_entry(int32_t x, int32_t y) {
  arithmetic_idioms_40913568_v = x;
  int32_t seen = arithmetic_idioms_40913568_v;
  arithmetic_idioms_40913568_v = y;
  if (seen >= 1)
    return 3;
  return arithmetic_idioms_40913568_v;
}
NOINLINE int32_t arithmetic_idioms_40913568(int32_t x, int32_t y) {
  int32_t outcome = arithmetic_idioms_40913568_entry(x, y);
  arithmetic_idioms_40913568_v = 0;
  return outcome;
}
static const uint64_t arithmetic_idioms_40913568_inputs[] = {
    0xffffffff80000001, 0, 0, 0xffffffff80000001,
    3, 0, 2, 3,
    -2, 0, -1, -2,
    3, 0, 1, 1,
    3, 0, 3, 0x7ffffffe,
    0x7fffffff, 0, 0xffffffff80000000, 0x7fffffff,
    -1, 0, 0xffffffff80000001, -1,
    0xffffffff80000000, 0, 0xffffffff80000006, 0xffffffff80000000,
    3, 0, 0x7fffffff, 7,
    0, 0, 0xffffffff80000000, 0,
    8, 0, 0, 8,
    5, 0, 0, 5,
};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_15812606(int64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)y;
  unsigned __int128 sum = (unsigned __int128)x + t;
  o_u64 = sum;
  if (sum > 0xffffffffffffffffull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_15812606_inputs[] = {
    279, 205, 0, 0,
    0xf202f377da73aaf8, 89, 7, -2,
    0xca009717f87d8990, 61, 0x8000000000000000, 0x8000000000000001,
    0x78277870000009b, 12, -2, 1,
    0xd1830e9ef87d8990, 10, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0xab9dd2254294043f, 47, 0xffffffff80000005, 54,
    0x9b83a5b6f0fb1209, 126, 0x7ffffffffffffffe, 0x7fffffffffffffff,
    0xca009717f87d8990, 170, 1, 0,
    0xd1830e9ef87d8914, 12, 0x8000000000000001, 0x7ffffffffffffffd,
    0x78277870000009b, 83, -1, 0,
    0x782778700000117, 10, 0x7fffffffffffffff, 0x8000000000000000,
    0x28025c5fe1f6227f, 69, 5, -1,
};
static const uint64_t arithmetic_idioms_15812606_palette[] = {0, 6, -3, 0, 0x8000000000000001, 1, 8, 5};
static const struct Array arithmetic_idioms_15812606_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_18699641(uint64_t x, uint32_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_18699641_inputs[] = {
    0xfc3ec43c80000117, 210, -1, 0x80000001,
    0x588c5414d07b8c1c, 92, 0x2befdb17f3e6694b, 0xfffffffe,
    279, 145, 0, 0,
    155, 76, 0x7fffffffffffffff, 1,
    0x9b1c596d0bb1452, 11, 0xb9828de20a80d1af, 0x80000000,
    0x2e7cf16107827822, 166, 0xffffffff80000000, 0x7fffffff,
    0x5e01c547e9789a06, 169, 4, 0xffffffff,
    0x5e01c547e9789a82, 54, 1, 2,
    0x94012e2ff0fb118d, 76, 0x7fffffffffffffff, 3,
    0xca009717f87d8990, 230, 0, 1,
    0x2e7cf16107827822, 170, 0x8000000000000000, 0xffffffff,
    0x2e7cf16107827822, 76, 0x7fffffffffffffff, 0,
};
static const uint64_t arithmetic_idioms_18699641_palette[] = {0xdae93d90, -9, 0x80000000, 5, 5, 0xffffffff, 0xfffffffe, 0x79641518};
static const struct Array arithmetic_idioms_18699641_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_24944976(uint32_t x, uint32_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum <= 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_24944976_inputs[] = {
    0xfc3ec43c80000117, 210, 0xffffffff, 0x80000001,
    0xca009717f87d8914, 230, 0, 1,
    0xc63f5b54787d8914, 113, 1, 0x80000000,
    155, 133, 0, 0,
    0x2e7cf16107827822, 166, 0x80000000, 0x7fffffff,
    279, 49, 0xfffffffe, 2,
    0x94012e2ff0fb1209, 13, 3, 0xffffffff,
    0x647c5a490f04efa9, 166, 0x7fffffff, 0x7fffffff,
    279, 132, 6, 0xfffffffa,
    0x228ceb2cc8f91511, 223, 0xf3e6694b, 0xffffffff,
    0xc570c094ceeb8fa0, 172, 0xfffffffe, 0x494ed293,
    0x903ff26c70fb118d, 134, 2, 0x80000000,
};
static const uint64_t arithmetic_idioms_24944976_palette[] = {0xdae93d90, -9, 0x80000000, 5, 5, 0xffffffff, 0xfffffffe, 0x79641518};
static const struct Array arithmetic_idioms_24944976_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_31314783(uint32_t x, uint64_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_31314783_inputs[] = {
    0xca009717f87d8990, 129, 0, 1,
    0x5e01c547e9789a06, 186, 4, 0x7fffffffffffffff,
    0x323e2d248782789e, 210, 0x7fffffff, 0,
    279, 207, 0x80000000, 0xffffffff80000000,
    0x647c5a490f04efa9, 113, 0xffffffff, 0xffffffff,
    0xabbaf8e288b69487, 139, 0xa64f4827, 0xf99e636ca64f4825,
    0x2e7cf1610782789e, 101, 1, 0xfffffffe,
    155, 2, 0, 0x8000000000000000,
    0x2e7cf16107827822, 232, 0, -1,
    0x2e7cf16107827822, 101, 0, 0x7fffffffffffffff,
    0x2b7f428f68e90456, 190, 0xfffffffe, 0x57cfc9a5ceabc8d5,
    0xa009717f87d888a7, 175, 9, 7,
};
static const uint64_t arithmetic_idioms_31314783_palette[] = {0xa4fc3408dae93d90, 2, 0x80000000, 0, 0, 0x80000000, 0, 1};
static const struct Array arithmetic_idioms_31314783_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_39344582(uint64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)x + (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffdull);
  unsigned __int128 sum = t;
  o_u64 = sum;
  if (sum > 0xffffffffffffffffull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_39344582_inputs[] = {
    0x1810869f2dbaee53, 177, 31, 4,
    0xd1830e9ef87d8914, 31, 1, 31,
    0xc3860216d2f133ed, 153, -4, 0,
    0x9b83a5b6f0fb118d, 145, 0, -32,
    0x78277870000009b, 208, 2, 0xc8d2374f1f08e004,
    279, 145, 3, -32,
    0xca009717f87d8990, 223, 4, -1,
    0xf9856afeda73ab74, 76, -3, 3,
    0x65843ccee9789a82, 3, -1, 4,
    0x7bd20b653c6c2d4e, 49, 0xa2970e4c85428066, 4,
    0xf202f377da73ab74, 106, 8, 6,
    0x2f84d3e6e1f622fb, 13, -2, 0x8000000000000000,
};
static const uint64_t arithmetic_idioms_39344582_palette[] = {0x2000000001, -3, 6, -1, -1, 0, 0, -2};
static const struct Array arithmetic_idioms_39344582_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_42159464(uint64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)y;
  unsigned __int128 sum = (unsigned __int128)x + t;
  o_u32 = sum;
  if (sum > 0xffffffffffffffffull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_42159464_inputs[] = {
    279, 205, 0, 0,
    0x9a7bc33116876730, 126, -2, -1,
    0xaac7e82ac9c450dd, 71, 8, 0xa3c835b5eb18a86e,
    0xca009717f87d8990, 12, 1, 0,
    0x2e7cf1610782789e, 12, -2, 1,
    0x647c5a490f04f025, 10, 0x7fffffffffffffff, 0x7fffffffffffffff,
    155, 89, 7, -7,
    0x860421a7cb6ebbea, 70, -1, 8,
    155, 76, 0x9518a1d1f20dbba3, 0x6ae75e2e0df2445d,
    0x2e7cf1610782789e, 10, 0x7fffffffffffffff, 0x8000000000000000,
    0x2e7cf1610782789e, 83, -1, 0,
    0x7889bb064241d956, 71, 8, 0xa3c835b56b18a86f,
};
static const uint64_t arithmetic_idioms_42159464_palette[] = {0, 6, -3, 0, 1, 1, 8, 5};
static const struct Array arithmetic_idioms_42159464_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_42548083(uint32_t x, int32_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_42548083_inputs[] = {
    0xfc3ec43c80000117, 210, 0xffffffff, 0xffffffff80000001,
    0x903ff26c70fb118d, 134, 2, 0xffffffff80000000,
    279, 133, 0, 0,
    0x2e7cf1610782789e, 230, 0xfffffffe, 1,
    0xca009717f87d8990, 123, 1, 0,
    0x2e7cf16107827822, 90, 0, -1,
    0x647c5a490f04f025, 166, 0x7fffffff, 0x7fffffff,
    155, 49, 0xfffffffe, 2,
    0x9a7bc33116876730, 133, 0, -3,
    0xe405e6efb4e755d1, 163, 5, 5,
    0x94012e2ff0fb1209, 171, 0x80000000, 0xffffffff80000002,
    0xca009717f87d8990, 230, 0, 1,
};
static const uint64_t arithmetic_idioms_42548083_palette[] = {0xdae93d90, -9, 0x80000000, 5, 5, 0x7fffffff, 0xfffffffe, 0x79641518};
static const struct Array arithmetic_idioms_42548083_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_46217575(uint32_t x, uint32_t y) {
  int64_t sum = (int64_t)x + (int64_t)y;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_46217575_inputs[] = {
    0xfc3ec43c8000009b, 210, 0xffffffff, 0x80000001,
    0xca009717f87d8990, 230, 0, 1,
    0x2e7cf1610782789e, 166, 1, 0xfffffffe,
    279, 133, 0, 0,
    155, 49, 0xfffffffe, 2,
    0x647c5a490f04f025, 166, 0x7fffffff, 0x7fffffff,
    0x94012e2ff0fb118d, 13, 3, 0xffffffff,
    0x903ff26c70fb1209, 134, 2, 0x80000000,
    0x2e7cf1610782789e, 166, 0x80000000, 0x7fffffff,
    0x228ceb2cc8f91495, 223, 0xf3e6694b, 0xffffffff,
    0xc570c094ceeb8f24, 172, 0xfffffffe, 0x494ed293,
    0x9a7bc331168767ac, 133, 0, 0xfffffffd,
};
static const uint64_t arithmetic_idioms_46217575_palette[] = {0xdae93d90, -9, 0x80000000, 5, 5, 0xffffffff, 0xfffffffe, 0x79641518};
static const struct Array arithmetic_idioms_46217575_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_4895168(uint32_t x, uint32_t y) {
  uint64_t sum = (uint64_t)x + 0xfffffffffffffffdull;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_4895168_inputs[] = {
    0xd07b2c191e09df33, 225, 0xffffffff, 0x80000000,
    0x9a7bc33116876730, 91, 0, 0xfffffffe,
    0x5e01c547e9789a82, 182, 6, 9,
    0x647c5a490f04efa9, 113, 1, 0x80000000,
    279, 90, 3, 1,
    0x2e7cf16107827822, 168, 2, 0xffffffff,
    0xca009717f87d8990, 137, 4, 5,
    0x9e3cfef4968767ac, 210, 0x80000000, 0x74037588,
    0x9494d37c2f32adac, 137, 0xfffff600, 5,
    0x5935b98d9be77983, 163, 0xd19678cf, 0xffffffff,
    0xd43c67dc9e09df33, 166, 0x7fffffff, 0x7fffffff,
    0xd07b2c191e09df33, 207, 0xffffffff, 0x80000001,
};
static const uint64_t arithmetic_idioms_4895168_palette[] = {0x80000001, 0x100000000, 1, 0x80000000, 0xfffffffe, 1, 0x80000000, 5};
static const struct Array arithmetic_idioms_4895168_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_50041136(uint64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)y;
  unsigned __int128 sum = (unsigned __int128)x + t;
  o_u64 = sum;
  if (sum > 0xfffffffffffffffeull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_50041136_inputs[] = {
    155, 205, 1, -1,
    279, 170, 0, 0,
    0x78277870000009b, 10, 0x7fffffffffffffff, 0x8000000000000000,
    0xf9856afeda73ab74, 12, -7, 1,
    0x9b83a5b6f0fb1209, 10, 0x7ffffffffffffffe, 0x7fffffffffffffff,
    0xca009717f87d8990, 12, 1, 0,
    0xd1830e9ef87d8990, 70, -10, 8,
    0xf202f377da73aaf8, 89, 7, -2,
    0x4642b6b9b623a1c9, 71, 8, 0xa3c835b56b18a86f,
    0x860421a7cb6ebbea, 70, -1, 8,
    0x860421a7cb6ebc66, 72, 0, 7,
    0x9b83a5b6f0fb118d, 83, -2, -1,
};
static const uint64_t arithmetic_idioms_50041136_palette[] = {0, 6, -3, -5, 1, 1, 8, 5};
static const struct Array arithmetic_idioms_50041136_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_56312700(uint32_t x, uint32_t y) {
  uint64_t sum = (uint64_t)x + 0xffffffffull + 78;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_56312700_inputs[] = {
    0xf82cdb1dc5448487, 225, 0xffffffff, 0x80000000,
    0x7e30fcc590b33fd6, 182, 6, 9,
    0x2e2c4405ccc6fc0e, 49, 0xfffffffe, 2,
    0x8c2e094db63f9579, 113, 1, 0x80000000,
    0xc22d7235bdc20d00, 90, 0, 79,
    0xbe6c36723dc20d00, 210, 0x80000000, 0x74037588,
    0x7964f10b43221ed7, 163, 0xd19678cf, 0xffffffff,
    0xf46b9f5a45448487, 166, 0x7fffffff, 0x7fffffff,
    0x483193dd8930c84f, 198, 7, 0,
    0x4e5b7b837401a1de, 91, 78, 0xfffffffe,
    0xf82cdb1dc5448487, 207, 0xffffffff, 0x80000001,
    0xbe6c36723dc20d00, 199, 0x80000000, 0xb14d256a,
};
static const uint64_t arithmetic_idioms_56312700_palette[] = {0x80000001, 1, 1, 0x80000000, 0xfffffffe, 1, 0x80000000, 5};
static const struct Array arithmetic_idioms_56312700_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_62136541(uint64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)y;
  unsigned __int128 sum = (unsigned __int128)x + t;
  o_u64 = sum;
  if (sum > 0xffffffffffffffffull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_62136541_inputs[] = {
    279, 205, 0, 0,
    0x9b83a5b6f0fb118d, 126, -2, -1,
    0x140489952ea12a42, 71, 8, 0xa3c835b5eb18a86e,
    0xca009717f87d8990, 12, 1, 0,
    0x782778700000117, 12, -2, 1,
    0xd1830e9ef87d8990, 10, 0x7fffffffffffffff, 0x7fffffffffffffff,
    155, 89, 7, -7,
    0x860421a7cb6ebbea, 70, -1, 8,
    155, 76, 0x9518a1d1f20dbba3, 0x6ae75e2e0df2445d,
    0x782778700000117, 10, 0x7fffffffffffffff, 0x8000000000000000,
    0x782778700000117, 83, -1, 0,
    0x4642b6b9b623a1c9, 71, 8, 0xa3c835b56b18a86f,
};
static const uint64_t arithmetic_idioms_62136541_palette[] = {0, 6, -3, 0, 1, 1, 8, 5};
static const struct Array arithmetic_idioms_62136541_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_63495499(uint32_t x, uint32_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_63495499_inputs[] = {
    0xaa20a39dfd86fc2d, 222, 0x8801d7a3, 0x7fffffff,
    279, 137, 0, 0,
    0xb4f1711cef797592, 76, 1, 0x984d0f92,
    0x2e7cf1610782789e, 189, 0xfffffffe, 1,
    0xca009717f87d8990, 137, 1, 0,
    155, 47, 0x80000000, 0x80000000,
    0xae067e07ad64de4a, 138, 5, 6,
    0x647c5a490f04efa9, 115, 0xffffffff, 0xffffffff,
    0xa45a9a9a0ca94bac, 191, 512, 509,
    0x67a9501258c56ba, 170, 0, 0xfffffffb,
    0x647c5a490f04f025, 3, 0xc6b2eb43, 0x394d14bb,
    0x2e7cf1610782789e, 47, 0x7fffffff, 0x80000000,
};
static const uint64_t arithmetic_idioms_63495499_palette[] = {0x212380c7, 0, 0x4fffffffc, 3, 2, -6, 0x80000000, 1};
static const struct Array arithmetic_idioms_63495499_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_66432836(uint64_t x, uint64_t y) {
  uint64_t t = (uint64_t)y;
  uint64_t sum = (uint64_t)x + t;
  o_u64 = sum;
  if (sum > 0xffffffffffffffffull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_66432836_inputs[] = {
    279, 205, 0, 0,
    0x4642b6b9b623a1c9, 71, 8, 0xa3c835b56b18a86f,
    0xd1830e9ef87d8990, 18, -1, -1,
    0x782778700000117, 12, -2, 1,
    0xf202f377da73ab74, 89, 7, -2,
    0x7c3ec43c80000117, 31, 1, 0x7fffffffffffffff,
    0x5004b8bfc3ec44df, 203, -2, 10,
    0x782778700000117, 10, 0x7fffffffffffffff, 0x8000000000000000,
    279, 76, 0x9518a1d1f20dbba3, 0x6ae75e2e0df2445d,
    0xca009717f87d8990, 12, 1, 0,
    0x9b83a5b6f0fb1209, 126, -2, -1,
    0x167ae1ef219bce9d, 21, 0xfedbf58ec763e796, 0xfedbf58ec763e795,
};
static const uint64_t arithmetic_idioms_66432836_palette[] = {0, 6, -3, 0, 1, 1, 8, 5};
static const struct Array arithmetic_idioms_66432836_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_6743348(uint64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)y;
  unsigned __int128 sum = (unsigned __int128)x + t;
  o_u64 = sum;
  if (sum < 0xfffffffffffffffeull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_6743348_inputs[] = {
    279, 205, 1, -1,
    155, 170, 0, 0,
    0x782778700000117, 10, 0x7fffffffffffffff, 0x8000000000000000,
    0x763aa294b491454c, 12, 0x7ffffff8, 1,
    0xca009717f87d8914, 12, 1, 0,
    0xd1830e9ef87d8990, 70, -10, 8,
    0xf202f377da73ab74, 89, 7, -2,
    0x9b83a5b6f0fb118d, 10, 0x7ffffffffffffffe, 0x7fffffffffffffff,
    279, 76, 0x9518a1d1f20dbba3, 0x6ae75e2e0df2445d,
    0x4642b6b9b623a14d, 71, 8, 0xa3c835b56b18a86f,
    0x860421a7cb6ebc66, 70, -1, 8,
    0x9b83a5b6f0fb1209, 83, -2, -1,
};
static const uint64_t arithmetic_idioms_6743348_palette[] = {0, 6, -3, -5, 1, 1, 8, 5};
static const struct Array arithmetic_idioms_6743348_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_71843878(uint64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)y;
  unsigned __int128 sum = (unsigned __int128)x + t;
  o_u64 = sum;
  if (sum > 0x7fffffffffffffffull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_71843878_inputs[] = {
    155, 205, 0x8000000000000000, 0x8000000000000000,
    0xccee782475de85ee, 188, 0x1920220c1551e1c3, 0,
    0xca009717f87d8990, 61, 0, 1,
    0x7c3ec43c8000009b, 31, 1, 0x7fffffffffffffff,
    279, 170, 0, 0,
    0x9b83a5b6f0fb118d, 212, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    0x83c13bc380000117, 13, 0x3241cfda5b9b09d4, 0x4dbe3025a464f62b,
    0x9b83a5b6f0fb118d, 126, -2, -1,
    0x8334f1b757b4ff8b, 76, 0x9518a1d1f20dbba3, -2,
    0x4642b6b9b623a14d, 71, 8, 0xa3c835b56b18a86f,
    0x860421a7cb6ebbea, 70, -1, 8,
    0x4dc1d2db787d8990, 12, 1, 0x7ffffffffffffffd,
};
static const uint64_t arithmetic_idioms_71843878_palette[] = {0, 6, -3, 0x8000000000000000, 1, 1, 8, 5};
static const struct Array arithmetic_idioms_71843878_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined __SIZEOF_INT128__
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_72461546(uint64_t x, uint64_t y) {
  unsigned __int128 t = (unsigned __int128)x + (unsigned __int128)77;
  unsigned __int128 sum = t;
  o_u64 = sum;
  if (sum > 0xffffffffffffffffull)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_72461546_inputs[] = {
    0x383fbe1cd4f59423, 177, 31, 4,
    0x9a2b15d5dbcbeb1c, 153, -4, 0,
    0x8c2e094db63f95f5, 31, 1, 31,
    0xc22d7235bdc20d7c, 145, 0, -32,
    0xba5a4d5383069168, 129, 76, 0,
    155, 145, -77, -32,
    0x845ae46b7b8419e1, 76, 77, -77,
    0xf82cdb1dc5448487, 3, -1, 4,
    0x4e5b7b837401a25a, 98, 78, -1,
    0x782778700000117, 15, -78, 0,
    0x9c4ccedf226b0f9e, 49, 0xa2970e4c85428066, 4,
    0x12322af581ae5144, 106, 8, 6,
};
static const uint64_t arithmetic_idioms_72461546_palette[] = {0x2000000001, 77, 6, -1, -1, 0, 0, -2};
static const struct Array arithmetic_idioms_72461546_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_80887013(uint32_t x, uint16_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_80887013_inputs[] = {
    155, 210, 0xffffffff, 1,
    0x391633359f0067ac, 133, 0, 65533,
    0xca009717f87d8990, 123, 1, 0,
    0x2342b0f9912f0587, 172, 0xfffffffe, 18766,
    279, 133, 0, 0,
    0x2b1926ad79741209, 13, 3, 65535,
    0x75a48ce26dbbeb12, 108, 0x80000001, 53522,
    0x2e7cf1610782789e, 166, 0xffff8000, 32767,
    0x47cac07b443c8117, 113, 0x80000000, 32768,
    0xca009717f87d8990, 230, 0, 1,
    0x94012e2ff0fb1209, 134, 2, 0,
    0xff558e8a177df025, 166, 0x7fffffff, 65535,
};
static const uint64_t arithmetic_idioms_80887013_palette[] = {56041, -9, 0x80000000, 5, 5, 65535, 0xfffffffe, 0x79641518};
static const struct Array arithmetic_idioms_80887013_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_86407279(uint16_t x, uint32_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum > 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_86407279_inputs[] = {
    0x9356bcba08790117, 210, 65535, 0x80000001,
    0x41f2e95070d5efd8, 223, 62438, 0xffffffff,
    279, 133, 0, 0,
    0xca009717f87d8990, 230, 0, 1,
    0x2e7cf1610782789e, 166, 1, 0xfffffffe,
    0xde8f7e1306ef3258, 57, 42629, 42628,
    0x903ff26c70fb1209, 134, 2, 0x80000000,
    0x316ca4d977df025, 166, 32767, 32767,
    0x860421a7cb6ebc66, 198, 7, 0,
    0xfc3ec43c80000117, 166, 1, 0x7fffffff,
    155, 49, 65534, 0xffff0002,
    0x94012e2ff0fb118d, 13, 3, 0xffffffff,
};
static const uint64_t arithmetic_idioms_86407279_palette[] = {0xdae93d90, -9, 0x80000000, 5, 5, 0xffffffff, 0xfffffffe, 0x79641518};
static const struct Array arithmetic_idioms_86407279_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_above_the_limit.
NOINLINE int32_t arithmetic_idioms_94506433(uint32_t x, uint32_t y) {
  uint64_t sum = (uint64_t)x + (uint64_t)y;
  o_u32 = sum;
  if (sum >= 0xffffffffu)
    return 5;
  return 9;
}
static const uint64_t arithmetic_idioms_94506433_inputs[] = {
    0xfc3ec43c8000009b, 210, 0xffffffff, 0x80000001,
    0xca009717f87d8990, 230, 0, 1,
    0x2e7cf16107827822, 166, 1, 0xfffffffe,
    279, 133, 0, 0,
    155, 49, 0xfffffffe, 2,
    0x647c5a490f04f025, 166, 0x7fffffff, 0x7fffffff,
    0x94012e2ff0fb118d, 13, 3, 0xffffffff,
    0x903ff26c70fb1209, 134, 2, 0x80000000,
    0x2e7cf16107827822, 166, 0x80000000, 0x7fffffff,
    0x228ceb2cc8f91495, 223, 0xf3e6694b, 0xffffffff,
    0xc570c094ceeb8f24, 172, 0xfffffffe, 0x494ed293,
    0x9a7bc331168767ac, 133, 0, 0xfffffffd,
};
static const uint64_t arithmetic_idioms_94506433_palette[] = {0xdae93d90, -9, 0x80000000, 5, 5, 0xffffffff, 0xfffffffe, 0x79641518};
static const struct Array arithmetic_idioms_94506433_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_beside_a_narrow_one.
NOINLINE int32_t arithmetic_idioms_19638880(uint32_t x, uint32_t y, uint32_t z) {
  uint64_t sum = (uint64_t)x + 1000;
  o_u32 = z + 1000;
  return sum > 0xffffffffu;
}
static const uint64_t arithmetic_idioms_19638880_inputs[] = {
    0x2e24c281839ffab7, 75, 0xc1c12cc8, 0xc1c12cc9, 0xc1c12cc7,
    0x7e4d0772b96207d5, 161, 0xffffffff, 0, 0xfffffffe,
    0xdc4eccbaa2daa121, 181, 1, 2, 1,
    0x2c53857a66c6e4e9, 142, 1000, 0xffffffff, 9,
    0xb03233d2ee938e56, 159, 0, 1, 0xca25539e,
    0x448c62c731df902f, 10, 1001, 1000, 0x7fffffff,
    0x124e35a2aa5d18a8, 155, 0x7fffffff, 0, 0,
    0x484d9e8ab1df902f, 93, 0xdb1387f1, 0xdb1387f2, 0xffffffff,
    0xb3f36f966e938e56, 174, 0x80000000, 0, 0x4a25539e,
    0xdc4eccbaa2daa121, 130, 0xfffffc16, 0xca25539e, 1,
    0xca009717f87d8879, 222, 0xf4626, 0xf4627, 0xfffffc19,
    0x124e35a2aa5d18a8, 155, 999, 0, 0,
};
static const uint64_t arithmetic_idioms_19638880_palette[] = {8, 4, 1000, 0xffffffff, 0xffffffff, 0, 8, 0};
static const struct Array arithmetic_idioms_19638880_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_beside_a_narrow_one.
NOINLINE int32_t arithmetic_idioms_3087745(uint32_t x, uint32_t y, uint32_t z) {
  uint64_t sum = (uint64_t)x + 1000;
  o_u32 = x + z;
  return sum > 0xffffffffu;
}
static const uint64_t arithmetic_idioms_3087745_inputs[] = {
    0x930285cab034c97, 75, 0xc1c12cc8, 0xc1c12cc9, 0xc1c12cc7,
    0x2e7cf161078277a6, 49, 0xffffffff, 0xffffffff, 0,
    0x647c5a490f04ef0e, 233, 0, 0xffffffff, 0xfffffffe,
    0x94012e2ff0fb10f2, 181, 1, 2, 1,
    0xb44c705ac0e47f3d, 117, 1000, 1001, 0xfffffffd,
    0xca009717f87d8898, 20, 0xffffffff, 7, 2,
    0xe8cf9df2a5d18a8, 10, 1001, 1000, 0x7fffffff,
    0x36340b96198f2b20, 149, 0xfffffc17, 0x129a1678, 9,
    0xfc3ec43c80000000, 130, 0x7fffffff, 0xca25539e, 1,
    0xca009717f87d8879, 207, 0x80000000, 0xffffffff, 0x80000001,
    0x35cdf3c43c8ccf7d, 222, 0xf4626, 0xf4627, 0xffffffff,
    0x323e2d2487827787, 155, 0x7fffffff, 0, 0,
};
static const uint64_t arithmetic_idioms_3087745_palette[] = {8, 4, 1000, 0xffffffff, 0xffffffff, 0, 8, 0};
static const struct Array arithmetic_idioms_3087745_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_beside_a_narrow_one.
NOINLINE int32_t arithmetic_idioms_52198220(uint32_t x, uint32_t y, uint32_t z) {
  uint64_t sum = (uint64_t)x + 1000;
  o_u32 = x + 1000;
  return sum <= 0xffffffffu;
}
static const uint64_t arithmetic_idioms_52198220_inputs[] = {
    0xe8cf9df2a5d18c7, 42, 0x80000000, 0xffffffff, 2,
    0x484d9e8ab1df902f, 160, 0xffffffff, 0, 7,
    0x124e35a2aa5d18c7, 141, 0, 0xfffffffe, 0xfffffc18,
    0xee9d025d4d37b9e8, 176, 1001, 1, 0x7fffffff,
    0x2e7cf161078277a6, 3, 0xfffffc17, 1, 0xbd834672,
    0x249c6b4554ba316f, 38, 1000, 0, 1,
    0, 35, 0xfffffc18, 0xffffffff, 7,
    0xdc4eccbaa2daa140, 52, 1, 0xfffffc18, 0,
    0x448c62c731df904e, 157, 0x7fffffff, 1000, 32766,
    0xca009717f87d8879, 124, 0xfffffc19, 1, 0xffffffff,
    0x647c5a490f04ef2d, 3, 0xfffffc16, 1, 0xbd834672,
    0x870b8d99fadca761, 124, 0x1b3350ea, 1, 0xffffffff,
};
static const uint64_t arithmetic_idioms_52198220_palette[] = {1, 9, 0, 0, 0xffffffff00000000, 1, -1, 1};
static const struct Array arithmetic_idioms_52198220_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_beside_a_narrow_one.
NOINLINE int32_t arithmetic_idioms_60721621(uint32_t x, uint32_t y, uint32_t z) {
  uint64_t sum = (uint64_t)x + 1000;
  o_u32 = x + 1001;
  return sum > 0xffffffffu;
}
static const uint64_t arithmetic_idioms_60721621_inputs[] = {
    0xc225f0b1749b0ba9, 75, 0xc1c12cc8, 0xc1c12cc9, 0xc1c12cc7,
    0x124e35a2aa5d18c7, 92, 0xffffffff, 0xca25539d, 0xffffffff,
    0xdc4eccbaa2daa121, 233, 0, 0xffffffff, 0xfffffffe,
    0xee9d025d4d37b9c9, 117, 1000, 1001, 0xfffffffd,
    0xb89d997545b54242, 142, 1001, 0xfff0b5f1, 9,
    0, 149, 0xfffffc17, 0x129a1678, 9,
    0xe8cf9df2a5d18a8, 130, 0x7fffffff, 0xca25539d, 1,
    0xa64f63d29b58299a, 181, 1, 2, 0xf4628,
    0x2e7cf16107827787, 130, 0xfffffc16, 0xca25539d, 1,
    0xd88d90f722daa121, 207, 0x80000000, 0xffffffff, 0,
    0x249c6b4554ba3150, 155, 999, 0xca25539e, 0xf4627,
    0x829e308d3e32cabb, 149, 1002, 0x129a1678, 9,
};
static const uint64_t arithmetic_idioms_60721621_palette[] = {8, 4, 1001, 0xffffffff, 0xffffffff, 0, 8, 1};
static const struct Array arithmetic_idioms_60721621_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_beside_a_narrow_one.
NOINLINE int32_t arithmetic_idioms_69202650(uint32_t x, uint32_t y, uint32_t z) {
  uint64_t sum = (uint64_t)x + 1000;
  o_u32 = x + 1000;
  return sum > 0xffffffffu;
}
static const uint64_t arithmetic_idioms_69202650_inputs[] = {
    0xf82559997c1d8330, 75, 0xc1c12cc8, 0xc1c12cc9, 0xc1c12cc7,
    0x484d9e8ab1df904e, 92, 0xffffffff, 0xffffffff, 0xca25539d,
    0x124e35a2aa5d18a8, 233, 0, 0xffffffff, 0xfffffffe,
    0x249c6b4554ba3150, 117, 1000, 1001, 0xfffffffd,
    0xee9d025d4d37b9c9, 10, 1001, 1000, 0x7fffffff,
    0x2e7cf16107827787, 181, 0xfffffc17, 2, 1,
    0x448c62c731df902f, 130, 0x7fffffff, 0xca25539e, 1,
    0xdc4eccbaa2daa121, 181, 1, 2, 1,
    0x5a9bd42d5c3ca8d7, 155, 999, 0, 0,
    0xe8cf9df2a5d18a8, 207, 0x80000000, 0xffffffff, 0xca25539d,
    0x647c5a490f04ef0e, 130, 0xfffffc16, 0xca25539e, 1,
    0x69cab3baedcf4ed1, 232, 0x58cc0f31, 1, 1,
};
static const uint64_t arithmetic_idioms_69202650_palette[] = {8, 4, 1000, 0xffffffff, 0xffffffff, 0, 8, 0};
static const struct Array arithmetic_idioms_69202650_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_kept_with_its_carry.
NOINLINE int32_t arithmetic_idioms_2000396(uint8_t x, uint8_t y) {
  uint64_t left = x;
  uint64_t right = y;
  uint64_t sum = left + right;
  o_u32 = sum;
  return sum > (uint8_t)255;
}
static const uint64_t arithmetic_idioms_2000396_inputs[] = {
    0x89271ad1552e8c73, 79, 246, 254,
    0x369680e0850af087, 88, 255, 0,
    0xca009717f87d8879, 192, 0, 1,
    0x9717f87d88791f, 46, 1, 255,
    0, 88, 0, 0,
    0x369680e0850af087, 9, 128, 127,
    0xe8d21d558e91c863, 193, 127, 229,
    0x6a0a089780561009, 129, 7, 10,
    0x6c95e9c88c8d680e, 21, 253, 1,
    0x3261627328e8f5fd, 62, 82, 83,
    0x9717f87d88791f, 21, 255, 1,
    0x369680e0850af087, 152, 255, 0,
};
static const uint64_t arithmetic_idioms_2000396_palette[] = {-3, 0, 1, -1, 254, 254, 2, 4};
static const struct Array arithmetic_idioms_2000396_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_kept_with_its_carry.
NOINLINE int32_t arithmetic_idioms_24567813(uint8_t x, int8_t y) {
  uint64_t left = x;
  uint64_t right = y;
  uint64_t sum = left + right;
  o_u8 = sum;
  return sum > (uint8_t)255;
}
static const uint64_t arithmetic_idioms_24567813_inputs[] = {
    0x884476dc98e1d6f3, 79, 246, 126,
    0x860421a7cb6ebb4f, 192, 0, 7,
    0, 137, 9, -9,
    0xca009717f87d8879, 61, 2, -1,
    0x94012e2ff0fb10f2, 21, 1, 1,
    0x369680e0850af087, 88, 255, 0,
    0x369680e0850af0a6, 129, 7, -8,
    0xd894bb989b92573b, 106, 124, -128,
    31, 9, 129, 127,
    0xf24e7f741937e6fc, 230, 4, -127,
    0x369680e0850af087, 9, 128, 127,
    0xe83b055d11094f44, 193, 127, -27,
};
static const uint64_t arithmetic_idioms_24567813_palette[] = {-3, -128, -127, -1, 254, 254, 2, 4};
static const struct Array arithmetic_idioms_24567813_arrays[] = {{&o_u8, 1, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_kept_with_its_carry.
NOINLINE int32_t arithmetic_idioms_29170323(int8_t x, uint8_t y) {
  uint64_t left = x;
  uint64_t right = y;
  uint64_t sum = left + right;
  o_u8 = sum;
  return sum > (uint8_t)255;
}
static const uint64_t arithmetic_idioms_29170323_inputs[] = {
    0x889002d8d7a61354, 79, -10, 254,
    0x369680e0850af0a6, 88, -1, 0,
    0x369680e0850af087, 193, 26, 229,
    0xca009717f87d8879, 21, 0, 1,
    0, 9, -127, 127,
    0xfc61f98b21667e76, 62, 83, 83,
    31, 46, 1, 255,
    0x6c95e9c88c8d682d, 106, -2, 0,
    0xca4c23143741c4f9, 81, 127, 2,
    0x5e01c547e978996b, 51, 2, 1,
    0x6c95e9c88c8d680e, 88, -1, 255,
    0x369680e0850af0a6, 9, -128, 127,
};
static const uint64_t arithmetic_idioms_29170323_palette[] = {-3, 0, 1, -1, 254, 254, 2, 4};
static const struct Array arithmetic_idioms_29170323_arrays[] = {{&o_u8, 1, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_kept_with_its_carry.
NOINLINE int32_t arithmetic_idioms_29725706(uint8_t x, uint8_t y) {
  uint64_t left = x;
  uint64_t right = y;
  uint64_t sum = left + right;
  o_u8 = sum;
  return sum > (uint8_t)255;
}
static const uint64_t arithmetic_idioms_29725706_inputs[] = {
    0x889002d8d7a61373, 79, 246, 254,
    0x369680e0850af087, 88, 255, 0,
    0xca009717f87d8879, 192, 0, 1,
    31, 46, 1, 255,
    0, 88, 0, 0,
    0x369680e0850af087, 9, 128, 127,
    0xe83b055d11094f63, 193, 127, 229,
    0x6a0a089780561009, 129, 7, 10,
    0x6c95e9c88c8d680e, 21, 253, 1,
    0x3261627328e8f5fd, 62, 82, 83,
    31, 21, 255, 1,
    0x369680e0850af087, 152, 255, 0,
};
static const uint64_t arithmetic_idioms_29725706_palette[] = {-3, 0, 1, -1, 254, 254, 2, 4};
static const struct Array arithmetic_idioms_29725706_arrays[] = {{&o_u8, 1, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_kept_with_its_carry.
NOINLINE int32_t arithmetic_idioms_37744284(uint16_t x, uint16_t y) {
  uint64_t left = x;
  uint64_t right = y;
  uint64_t sum = left + right;
  o_u16 = sum;
  return sum > (uint16_t)0xffff;
}
static const uint64_t arithmetic_idioms_37744284_inputs[] = {
    0xbc038a8fd2f132d6, 137, 3, 3,
    0xa5150505ae0555c2, 217, 65534, 65533,
    0, 120, 0, 0,
    0xcd1761658ffb7787, 183, 1, 65534,
    31, 101, 65535, 1,
    0xca009717f87d8879, 176, 0, 1,
    0x316ca4d977def0e, 198, 32767, 32767,
    0xca009717f87d8898, 57, 2, 65535,
    0xca009717f87d8898, 56, 32769, 32768,
    0x1541075a7df5cbf9, 9, 1, 32640,
    0xb78ace0ed3416f2d, 214, 32768, 65534,
    0x316ca4d977def0e, 70, 65534, 0,
};
static const uint64_t arithmetic_idioms_37744284_palette[] = {-1, 32768, 65534, 19872, 65534, 32768, -2, 1};
static const struct Array arithmetic_idioms_37744284_arrays[] = {{&o_u16, 1, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_of_fields.
struct arithmetic_idioms_10793925_Pair {
  uint32_t a : 12;
  uint32_t b : 5;
};
NOINLINE int32_t arithmetic_idioms_10793925(uint32_t x, uint32_t y) {
  struct arithmetic_idioms_10793925_Pair s;
  s.a = x;
  s.b = y;
  uint64_t sum = (uint64_t)s.a + (uint64_t)s.b;
  s.a = sum;
  o_u32 = s.a;
  return sum > 255u;
}
static const uint64_t arithmetic_idioms_10793925_inputs[] = {
    0xae067e07ad64dd33, 132, 8, 3,
    0, 189, 0, 0,
    0x9717f87d88791f, 117, 255, 0xffffff01,
    0xca009717f87d8879, 115, 1, 0,
    0x920c64f7624c320c, 132, 0xffffffff, 0x5a83b3f6,
    0x76124be7173386a7, 89, 0x80000000, 0xffffffff,
    0xca009717f87d8879, 113, 0, 1,
    0x98364c9d4d1d0b7c, 77, 0xb5c9705c, 0x80000000,
    0x4e0fef87353d64e2, 77, 0x7fffffff, 0x800000fc,
    0x369680e0850af087, 83, 251, 4,
    0x94012e2ff0fb10f2, 113, 0x80000001, 1,
    0x76124be7173386a7, 116, 0, 0x7fffffff,
};
static const uint64_t arithmetic_idioms_10793925_palette[] = {0xef96147, 0, 116, 0, -1, 0x51fecee7, 0x96f75677, 1};
static const struct Array arithmetic_idioms_10793925_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch wide_sum_of_fields.
struct arithmetic_idioms_52917119_Pair {
  uint32_t a : 31;
  uint32_t b : 31;
};
NOINLINE int32_t arithmetic_idioms_52917119(uint32_t x, uint32_t y) {
  struct arithmetic_idioms_52917119_Pair s;
  s.a = x;
  s.b = y;
  uint64_t sum = (uint64_t)s.a + (uint64_t)s.b;
  s.a = sum;
  o_u32 = s.a;
  int32_t t = sum > 0xffffffffu;
  return t;
}
static const uint64_t arithmetic_idioms_52917119_inputs[] = {
    0x9e3cfef496876695, 213, 0x7fffffff, 0xfffffffe,
    0, 117, 0x80000000, 0,
    0x94012e2ff0fb10f2, 21, 1, 1,
    0xca009717f87d8879, 180, 0x80000002, 0xffffffff,
    0xca009717f87d8879, 201, 0, 0x80000001,
    0x323e2d2487827787, 205, 0x7ffffffd, 2,
    0xae067e07ad64dd33, 190, 6, 5,
    0x683d960c8f04ef0e, 238, 0x7fffffff, 0x7fffffff,
    0x9e048f63d329f52f, 205, 0xc5ae50e5, 2,
    0x323e2d2487827787, 212, 0xffffffff, 0,
    0x683d960c8f04ef0e, 235, 0xfffffffe, 0x80000000,
    0, 2, 3, 0xfffffffd,
};
static const uint64_t arithmetic_idioms_52917119_palette[] = {0x921bac21, 0xffffffff, 2, 0xb86599f0, 2, 0, 0xfffffffe, 1};
static const struct Array arithmetic_idioms_52917119_arrays[] = {{&o_u32, 1, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch widening_product.
NOINLINE uint64_t arithmetic_idioms_18007941(uint32_t x, uint32_t y) {
  unsigned __int128 product = (unsigned __int128)x * (unsigned __int128)y;
  o_u64 = product;
  return product >> 64;
}
static const uint64_t arithmetic_idioms_18007941_inputs[] = {
    0, 235, 1, 0,
    0xb1a0ab754f04ef0e, 189, 0x7fffffff, 0x7fffffff,
    0xd19769300f77754, 198, 0x17e5c27a, 2,
    0, 34, 0, 1,
    0xa1d9ddb857f6499a, 230, 9, 0xb207e78c,
    0xca009717f87d8879, 64, 1, 1,
    0, 74, 0xffffffff, 0,
    0x4fe2d85f79c91d0d, 160, 0xebc01a44, 0xebc01a45,
    0x77e006c9c7827787, 181, 0x80000000, 0x7fffffff,
    0x679973553f5816b9, 174, 0xffffffc1, 63,
    0x2e7cf16107827787, 205, 1, 0xffffffff,
    0xb5ff68e807827787, 19, 0xffffffff, 0x80000000,
};
static const uint64_t arithmetic_idioms_18007941_palette[] = {1, 0x8346daa0, 63, 64, 0x7fffffff, 0x7fffffffffffffff, 0, 5};
static const struct Array arithmetic_idioms_18007941_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch widening_product.
NOINLINE uint64_t arithmetic_idioms_58952255(uint64_t x, int64_t y) {
  unsigned __int128 product = (unsigned __int128)x * (unsigned __int128)y;
  o_u64 = product;
  return product >> 64;
}
static const uint64_t arithmetic_idioms_58952255_inputs[] = {
    0x8fdf22c5925f72c5, 234, 0xda7a4eaa39acc04, 64,
    0, 155, 0, 1,
    0xfe2fb46dd1b56f94, 117, 9, 0x3ffffffffffffff1,
    0xd1830e9ef87d885a, 77, 1, -2,
    0x4782778700000000, 141, 0x7fffffffffffffff, 0x8000000000000001,
    0, 146, -1, 0,
    0xca009717f87d8879, 31, 1, 1,
    0x3c3ec43c7fffffe1, 221, 0x8000000000000000, 0x7fffffffffffffff,
    0xca009717f87d885a, 138, -1, -1,
    0x7c51a73b8fb10d11, 77, -2, 0x3ffffffffffffff0,
    0xca5e9a5dd4c0aae4, 101, 0xae8d98f3e76fd791, 0x7fffffffffffffff,
    0, 131, 0, 0x8000000000000000,
};
static const uint64_t arithmetic_idioms_58952255_palette[] = {4097, 0, 63, 7, 0xdb6265b9998ba2a8, -4095, 0, 0x8000000000000000};
static const struct Array arithmetic_idioms_58952255_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
// From the sketch widening_product.
NOINLINE uint64_t arithmetic_idioms_69489456(int64_t x, int64_t y) {
  __int128 product = (__int128)x * (__int128)(uint64_t)x;
  o_u64 = product;
  __int128 t = product >> 64;
  return t;
}
static const uint64_t arithmetic_idioms_69489456_inputs[] = {
    0x8a009717f87d885a, 42, 0x7fffffffffffffff, 1,
    0xe43e1f6126400000, 4, 0xfffffffff8000000, 0x8000000000000001,
    0xca009717f87d8879, 174, 1, 1,
    0xe8025c5fe1f621a6, 224, 0x7ffffffffffffffe, -1,
    0xca009717f87d885a, 44, -1, 7,
    0, 82, 0, -1,
    0x1a054fd7bc69cbe4, 61, -3, 0x3de72acb04bd5786,
    0xd3268aa39240dbf9, 163, 63, 63,
    0x4000000000000000, 36, 0x8000000000000000, -3,
    0x28025c5fe1f621e4, 193, 2, 0x8000000000000000,
    0xb5e56c22c5965ff1, 87, 0x127e27d3c06697e7, 2,
    0xaa1ceb9690071f29, 55, 7, 3,
};
static const uint64_t arithmetic_idioms_69489456_palette[] = {0, -1, 0, 0xcdc7459cf9b8fe0d, 0x7fffffffffffffff, 0, 0xfffffffff8000001, 0};
static const struct Array arithmetic_idioms_69489456_arrays[] = {{&o_u64, 1, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch absorbed_by_and.
NOINLINE uint32_t bit_rules_17825714(uint32_t x, uint32_t y) {
  return (x | y) & ~(x ^ y);
}
static const uint64_t bit_rules_17825714_inputs[] = {
    8, 0, 0xd235953e, 9,
    0x1ffffffd, 0, 0x1fffffff, 0xfffffffd,
    0, 0, 0x1ffffffe, 0,
    2, 0, 0x7fffffff, 2,
    0, 0, 0, 0xffffffff,
    0x1ffffffe, 0, 0x1ffffffe, 0x1fffffff,
    0x1d1ce66c, 0, 0x1ffffffe, 0xbd1ce66c,
    0x1ffffffe, 0, 0x1ffffffe, 0x1ffffffe,
    0xe0000000, 0, 0xe0000002, 0xe0000001,
    0x6ac68a56, 0, 0xffffffff, 0x6ac68a56,
    9, 0, 0xe4d83d5d, 9,
    0x1ffffffd, 0, 0x1fffffff, 0x1ffffffd,
};
#endif

#if defined ALL
// From the sketch absorbed_by_and.
NOINLINE int64_t bit_rules_58876168(int64_t x, int64_t y) {
  return x & ~(x | y);
}
static const uint64_t bit_rules_58876168_inputs[] = {
    0, 0, 0x8000000000000000, 1,
    0, 0, 4, 5,
    0, 0, 0x7fffffffffffffff, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 0, 0x8000000000000000, 6,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    0, 0, 0, 0x8000000000000001,
    0, 0, 0x8000000000000001, 0x8000000000000000,
    0, 0, 9, 8,
    0, 0, 0x8000000000000000, 0x7ffffffffffffffe,
    0, 0, -1, 0x7ffffffffffffffe,
    0, 0, 0x8000000000000000, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch absorbed_by_or.
NOINLINE uint64_t bit_rules_63426714(uint64_t x, uint64_t y) {
  return (x ^ y) + x;
}
static const uint64_t bit_rules_63426714_inputs[] = {
    8, 0, 5, 6,
    5, 0, 6, -7,
    -4, 0, 1, -6,
    -13, 0, -6, 3,
    12, 0, 6, 0,
    0, 0, -7, -2,
    13, 0, 6, 1,
    0x800000000000000c, 0, 6, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0x5dcb8833b54c7fcd, 0x7fffffffffffffff,
    -1, 0, 0x3e0cefc49c2e7970, -1,
    11, 0, 6, 3,
    8, 0, 7, 6,
};
#endif

#if defined ALL
// From the sketch absorbed_by_or.
NOINLINE uint32_t bit_rules_64276995(uint32_t x, uint32_t y) {
  return x | y | (x & y);
}
static const uint64_t bit_rules_64276995_inputs[] = {
    0x3caa636e, 0, 0x3caa636e, 2,
    0xffffffff, 0, 1, 0xfffffffe,
    9, 0, 9, 1,
    0xa37c80f3, 0, 0x80000000, 0x237c80f3,
    1, 0, 1, 0,
    0x7fffffff, 0, 0x7fffffff, 2,
    0xffffffff, 0, 0xffffffff, 0xffffffff,
    0xfffffffd, 0, 1, 0xfffffffd,
    0xca584415, 0, 0x4a584415, 0x80000000,
    3, 0, 0, 3,
    0xffffffff, 0, 0xfffffffd, 2,
    3, 0, 2, 3,
};
#endif

#if defined ALL
// From the sketch absorbed_by_or.
NOINLINE uint32_t bit_rules_81926816(uint32_t x, uint32_t y) {
  return (x & ~y) | (x ^ y);
}
static const uint64_t bit_rules_81926816_inputs[] = {
    7, 0, 12, 11,
    0xfffffff5, 0, 11, 0xfffffffe,
    6, 0, 0, 6,
    0xfffffff4, 0, 1, 0xfffffff5,
    1, 0, 0, 1,
    0x8000000b, 0, 11, 0x80000000,
    0xa692722d, 0, 0xb97c70d1, 0x1fee02fc,
    0x7ffffff3, 0, 12, 0x7fffffff,
    0, 0, 11, 11,
    11, 0, 11, 0,
    0xfffffff2, 0, 0xfffffffe, 12,
    0xf7f1d009, 0, 11, 0xf7f1d002,
};
#endif

#if defined ALL
// From the sketch absorbed_by_xor.
NOINLINE uint32_t bit_rules_19624447(uint32_t x, uint32_t y) {
  return (x | y) ^ (x | ~y);
}
static const uint64_t bit_rules_19624447_inputs[] = {
    0xfffdffff, 0, 0x20000, 0x837bbe34,
    0xfffdfffe, 0, 0x20001, 0x20000,
    0x80000000, 0, 0x7fffffff, 0xfffdffff,
    0x7fffffff, 0, 0x80000000, 0x20001,
    0x20000, 0, 0xfffdffff, 0,
    0xffffffff, 0, 0, 0xfffffffe,
    1, 0, 0xfffffffe, 0xffffffff,
    0xfbae92cd, 0, 0x4516d32, 0x35994a20,
    0, 0, 0xffffffff, 0x20001,
    0xfffdffff, 0, 0x20000, 0x80000000,
    0xfffffff7, 0, 8, 1,
    0xfffffffe, 0, 1, 0x896eb7db,
};
#endif

#if defined ALL
// From the sketch absorbed_by_xor.
NOINLINE int32_t bit_rules_34581990(int32_t x, int32_t y) {
  return (y & ~y) ^ ~x;
}
static const uint64_t bit_rules_34581990_inputs[] = {
    0x585cef3b, 0, 0xffffffffa7a310c4, 8,
    -3, 0, 2, -9,
    0xffffffff80000000, 0, 0x7fffffff, 7,
    8, 0, -9, 0xffffffff80000000,
    0x7fffffff, 0, 0xffffffff80000000, 0x7fffffff,
    -2, 0, 1, 0,
    0, 0, -1, -2,
    0xffffffff80000000, 0, 0x7fffffff, -1,
    -10, 0, 9, 8,
    -10, 0, 9, -3,
    -9, 0, 8, 7,
    -9, 0, 8, 8,
};
#endif

#if defined ALL
// From the sketch absorbed_by_xor.
NOINLINE uint32_t bit_rules_85619932(uint32_t x, uint32_t y) {
  uint32_t t = (~x & y) ^ x;
  return t;
}
static const uint64_t bit_rules_85619932_inputs[] = {
    0xffffffff, 0, 0x80000000, 0x7fffffff,
    0x7ffffffe, 0, 0x7ffffffe, 0xbeca428,
    0x80000001, 0, 1, 0x80000000,
    1, 0, 0, 1,
    0x7fffffff, 0, 0x7fffffff, 0x7fffffff,
    0x80000002, 0, 0x80000000, 0x80000002,
    0xe51be575, 0, 0xe51be575, 0,
    0xffffffff, 0, 9, 0xffffffff,
    0x80000003, 0, 0x80000002, 0x80000003,
    0xffffffff, 0, 0xffffffff, 0x80000002,
    0x80000005, 0, 0x80000000, 5,
    0x80000000, 0, 0x80000000, 0x80000000,
};
#endif

#if defined ALL
// From the sketch all_ones_shifted.
NOINLINE int32_t bit_rules_45597031(int32_t n) {
  int32_t a = -2;
  int32_t t = a >> n;
  return t;
}
static const uint64_t bit_rules_45597031_inputs[] = {
    -1, 0, 1,
    -2, 0, 0,
    -1, 0, 5,
    -1, 0, 31,
};
#endif

#if defined ALL
// From the sketch all_ones_shifted.
NOINLINE uint32_t bit_rules_75294020(int32_t n) {
  uint32_t a = -1;
  return a >> n;
}
static const uint64_t bit_rules_75294020_inputs[] = {
    1, 0, 31,
    0x7fffffff, 0, 1,
    0xffffffff, 0, 0,
    0x7ffffff, 0, 5,
};
#endif

#if defined ALL
// From the sketch all_ones_shifted.
NOINLINE int32_t bit_rules_91344894(int32_t n) {
  int32_t a = -1;
  return a >> n;
}
static const uint64_t bit_rules_91344894_inputs[] = {
    -1, 0, 5,
    -1, 0, 0,
    -1, 0, 1,
    -1, 0, 31,
};
#endif

#if defined ALL
// From the sketch any_two_functions.
NOINLINE int32_t bit_rules_25371788(int32_t x, int32_t y, int32_t z) {
  return ~(~x | ~y) ^ x;
}
static const uint64_t bit_rules_25371788_inputs[] = {
    0, 0, 0, 0xffffffff80000000, -1,
    0x7ffffff6, 0, 0x7fffffff, 9, -1,
    0, 0, -1, -1, 0xffffffff80000001,
    1, 0, 1, 4, -2,
    -3, 0, -3, 0, 0,
    0xffffffff80000000, 0, 0xffffffff80000000, 1, 0,
    0, 0, 0x7ffffffe, -1, -1,
    5, 0, 5, 0xffffffff80000000, 1,
    0, 0, 0xffffffff80000000, -1, -1,
    0x6ec79166, 0, 0x7fffffff, 0xffffffff91386e99, 0,
    -2, 0, -1, 1, -2,
    -1, 0, -1, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch any_two_functions.
NOINLINE int32_t bit_rules_74837814(int32_t x, int32_t y, int32_t z) {
  return (~x & y) ^ ~(~x | y);
}
static const uint64_t bit_rules_74837814_inputs[] = {
    -10, 0, 9, -1, 0x2000000,
    0x7e000000, 0, 0x7fffffff, 0x1ffffff, 0x2000000,
    0xffffffff82000000, 0, 0xffffffff80000000, 0x2000000, 0xffffffffa9c39a40,
    1, 0, 0x2000000, 0x2000001, 0x2000000,
    -10, 0, -1, 9, -3,
    0xffffffff81ffffff, 0, 0x1ffffff, 0xffffffff80000000, 0x2000000,
    0, 0, 0xfffffffffe000000, 0xfffffffffe000000, 0x1ffffff,
    0x7ffffffc, 0, 0xffffffff80000001, -3, 0x2000000,
    3, 0, 1, 2, 0xffffffffeaccd6dc,
    15, 0, 6, 9, 7,
    0xfffffffffdffffff, 0, 0x2000000, -1, 7,
    1, 0, 0x2000001, 0x2000000, 0x2000000,
};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t bit_rules_80345252(uint64_t *p, int32_t n) {
  uint64_t m = 4;
  uint64_t old = __atomic_fetch_xor(p, m, __ATOMIC_SEQ_CST);
  return (old & (uint64_t)m) != 0;
}
static const uint64_t bit_rules_80345252_inputs[] = {
    0xe0d6defff2cf51bb, 95, 0, 2,
    0x48993aff7ac8e3ab, 230, 3, 15,
    0xb0c91f4fb7b58d1c, 20, 1, 15,
    0x6c2c9c2efd669b7b, 0, 1, 15,
    0x63fee629a47911c9, 141, 3, 15,
    0x1b44ac0183bf9640, 183, 1, 7,
    0xdcb44a136ed98044, 167, 0, 31,
    0xf873753a8b8bee19, 198, 2, 31,
    0x657b0d034498eb7c, 17, 1, 15,
    0xe42d91cec9f9d255, 5, 1, 2,
    0x802807a57a63036a, 179, 2, 2,
    0xec5a4f79685066b1, 221, 2, 0,
};
static const uint64_t bit_rules_80345252_palette[] = {5, 6, 0, 0, 16, 0x7ffffffe, 12, 4};
static const struct Array bit_rules_80345252_arrays[] = {{a4_u64, 4, U64, 'a'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_bit_tested.
NOINLINE uint64_t bit_rules_81257131(int16_t *p, int32_t n) {
  int16_t m = 4;
  int16_t old = __atomic_fetch_or(p, m, __ATOMIC_RELAXED);
  return (old & (int16_t)(uint16_t)m) != 0;
}
static const uint64_t bit_rules_81257131_inputs[] = {
    0x5d46540a890e8895, 175, 0, 7,
    0xe446e72be8084fae, 133, 1, 2,
    0x48030b90b709c0f4, 210, 3, 31,
    0x1c4d792754841b15, 234, 0, 7,
    0x66622f6b7567c4fc, 140, 1, 15,
    0x3787076b963a16b0, 53, 0, 15,
    0x7a00f68a0594994c, 61, 3, 2,
    0x45fd784b6d32cd76, 148, 2, 31,
    0xa7ca14dc15c02854, 139, 0, 7,
    0x29a345f075dbd492, 193, 1, 15,
    0x475ef363ce0f4481, 80, 3, 0,
    0xa37d2cfa1c7d6927, 4, 1, 2,
};
static const uint64_t bit_rules_81257131_palette[] = {0, 6, 4, 5, 1, -1, 32768, 37136};
static const struct Array bit_rules_81257131_arrays[] = {{a4_i16, 4, I16, 'a'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_bit_tested.
NOINLINE uint64_t bit_rules_94692254(int16_t *p, int32_t n) {
  int16_t m = 4;
  int16_t old = __atomic_fetch_or(p, m, __ATOMIC_RELAXED);
  return (old & (int16_t)m) != 0;
}
static const uint64_t bit_rules_94692254_inputs[] = {
    0x9d21df577f7bc6f8, 129, 2, 0,
    0xbc779ca46859de07, 180, 0, 7,
    0xd1798adff74b7e84, 40, 2, 0,
    0x8ba98e16ffb6faba, 134, 2, 15,
    0x93c10464249cac9b, 154, 1, 2,
    0xe7c6bad7468edbbd, 229, 0, 7,
    0xa47996b42ff4baa0, 204, 0, 7,
    0x8ff75e6eda792d70, 62, 3, 31,
    0x2631d975c1b55c0, 193, 2, 7,
    0x94333882051907e4, 30, 2, 15,
    0xe02d3f8d2ae4e35a, 60, 3, 15,
    0x88d6822772521ab6, 74, 3, 2,
};
static const uint64_t bit_rules_94692254_palette[] = {16539, -1, 32766, 65, 3, 23433, 65, 3};
static const struct Array bit_rules_94692254_arrays[] = {{a4_i16, 4, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_top_bit_widened.
NOINLINE int64_t bit_rules_40697941(int32_t *p, int32_t n) {
  int32_t m = 1u << n;
  int64_t old = __atomic_fetch_xor(p, m, __ATOMIC_RELAXED);
  return old & (int64_t)(uint32_t)m;
}
static const uint64_t bit_rules_40697941_inputs[] = {
    0x73a34918aa57a957, 237, 3, 0,
    0x7be2dc152ddd46d2, 54, 0, 30,
    0x1f4e66df7121dda2, 156, 3, 31,
    0x51a24cf8fc4d3126, 105, 2, 0,
    0x166f5be03c80e0ef, 89, 0, 0,
    0x23c4ba41310e2fd3, 132, 3, 31,
    0x6b72ea2a85d74e24, 190, 3, 30,
    0xf6ac04678672e6d6, 205, 0, 30,
    0xe136fb57a003003d, 117, 1, 30,
    0xefc128000a59e9dc, 151, 2, 0,
    0x1de956c4139ea01e, 96, 2, 30,
    0x69844932eb378705, 121, 1, 31,
};
static const uint64_t bit_rules_40697941_palette[] = {2, 5, 1, 6, 32768, 0, 2, 0xd1c59904};
static const struct Array bit_rules_40697941_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_top_bit_widened.
NOINLINE int64_t bit_rules_80076911(int32_t *p, int32_t n) {
  int32_t m = 1u << n;
  int64_t old = __atomic_fetch_or(p, m, __ATOMIC_RELAXED);
  return old & (int64_t)(uint32_t)m;
}
static const uint64_t bit_rules_80076911_inputs[] = {
    0x73c63519053c3400, 66, 0, 30,
    0xebff162c8688b8ea, 235, 1, 0,
    0x145afa79aefb73e5, 64, 1, 31,
    0x7a6a3949e2ebcc90, 77, 3, 30,
    0x3de8f5a4cabf3280, 133, 0, 30,
    0xbfe600ac8b6df950, 234, 1, 0,
    0x40ff6cc57bc66c53, 113, 1, 30,
    0x5192e1bd59da1e07, 109, 0, 31,
    0xb45c14acf901d789, 158, 3, 0,
    0x4bb4fe63b0ed8a12, 135, 2, 31,
    0x8f856caa6f9d8270, 119, 3, 30,
    0x6b0a3ba5e21964e9, 150, 0, 31,
};
static const uint64_t bit_rules_80076911_palette[] = {0x7fffffff, 0x6ae97545, 0x7fffffff, 2, 0x80000000, 0x5a3e3b7, -1, 2};
static const struct Array bit_rules_80076911_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bit_operation_before_widening.
NOINLINE uint32_t bit_rules_40135471(uint8_t x, uint8_t y) {
  uint32_t a = x;
  uint32_t b = y;
  return a & b;
}
static const uint64_t bit_rules_40135471_inputs[] = {
    255, 0, 255, 255,
    1, 0, 1, 1,
    0, 0, 0, 70,
    0, 0, 6, 0,
    128, 0, 128, 129,
    252, 0, 253, 254,
    254, 0, 254, 255,
    0, 0, 0, 127,
    0, 0, 127, 0,
    0, 0, 47, 0,
    0, 0, 0, 5,
    0, 0, 255, 0,
};
#endif

#if defined ALL
// From the sketch bit_operation_before_widening.
NOINLINE uint32_t bit_rules_86439317(int16_t x, uint16_t y) {
  uint32_t a = x;
  uint32_t b = y;
  return a & b;
}
static const uint64_t bit_rules_86439317_inputs[] = {
    19324, 0, 19325, 19324,
    1, 0, -13, 9,
    0, 0, 12, 1,
    32768, 0, -32768, 32769,
    32768, 0, -1, 32768,
    30043, 0, 30043, 65535,
    0, 0, 11, 0,
    8, 0, -31448, 12,
    28598, 0, 28599, 65534,
    12, 0, 12, 32767,
    12, 0, 32767, 12,
    12, 0, 12, 12,
};
#endif

#if defined ALL
// From the sketch bit_operation_before_widening.
NOINLINE uint64_t bit_rules_92254006(int8_t x, int8_t y) {
  uint64_t a = x;
  uint64_t b = 53;
  return a ^ b;
}
static const uint64_t bit_rules_92254006_inputs[] = {
    53, 0, 0, 42,
    -122, 0, -77, 127,
    74, 0, 127, 127,
    -3, 0, -56, -3,
    1, 0, 52, 54,
    52, 0, 1, 2,
    0, 0, 53, -128,
    -75, 0, -128, -2,
    75, 0, 126, 127,
    52, 0, 1, 9,
    53, 0, 0, -128,
    48, 0, 5, 2,
};
#endif

#if defined ALL
// From the sketch bit_operation_between_conversions.
NOINLINE int64_t bit_rules_52994206(int64_t x, uint64_t y) {
  uint64_t a = x;
  uint64_t b = a ^ y;
  return b;
}
static const uint64_t bit_rules_52994206_inputs[] = {
    -1, 0, 0x7fffffffffffffff, 0x8000000000000000,
    -2, 0, 0x8000000000000001, 0x7fffffffffffffff,
    1, 0, 0x8000000000000000, 0x8000000000000001,
    8, 0, 9, 1,
    0x8000000000000005, 0, 4, 0x8000000000000001,
    0x8000000000000000, 0, 0, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0x8000000000000001, -2,
    0x70e3af4cb3db7689, 0, 0x7fffffffffffffff, 0xf1c50b34c248976,
    0x7269bcb32b4f5dce, 0, 0xf269bcb32b4f5dce, 0x8000000000000000,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    0x8000000000000000, 0, 0x8000000000000000, 0,
    0x7fffffffffffffff, 0, 0x8000000000000000, -1,
};
#endif

#if defined ALL
// From the sketch bit_operation_between_conversions.
NOINLINE int32_t bit_rules_96526500(int32_t x, uint8_t y) {
  uint8_t a = x;
  int32_t t = a | y;
  uint8_t b = t;
  return b;
}
static const uint64_t bit_rules_96526500_inputs[] = {
    3, 0, 0xffffffff80000001, 3,
    254, 0, 8, 254,
    255, 0, 0x7fffffff, 0,
    16, 0, 0xffffffff80000000, 16,
    3, 0, 3, 1,
    163, 0, 0xfffffffff38b54a0, 3,
    7, 0, 0, 7,
    255, 0, -3, 3,
    255, 0, 3, 253,
    255, 0, 0xffffffff80000000, 255,
    255, 0, 0x7ffffffe, 3,
    13, 0, 9, 4,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_of_swapped.
NOINLINE uint64_t bit_rules_36989213(uint16_t x) {
  uint16_t a = __builtin_bswap16(x);
  int32_t t = a >> 0;
  int32_t t2 = t & 255;
  return t2;
}
static const uint64_t bit_rules_36989213_inputs[] = {
    0, 0, 254,
    163, 0, 41876,
    1, 0, 256,
    0, 0, 0,
    128, 0, 32768,
    255, 0, 65535,
    219, 0, 56097,
    0, 0, 3,
    0, 0, 1,
    127, 0, 32767,
    0, 0, 5,
    255, 0, 65282,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_of_swapped.
NOINLINE uint64_t bit_rules_41237310(uint64_t x) {
  uint64_t a = __builtin_bswap64(x);
  return (a >> 8) & 255;
}
static const uint64_t bit_rules_41237310_inputs[] = {
    0, 0, 5,
    255, 0, 0x7fffffffffffffff,
    0, 0, 0,
    156, 0, 0xb59c4e5ad8c98314,
    255, 0, -1,
    0, 0, 254,
    204, 0, 0xf6cc617aa4647e03,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    0, 0, 3,
    0, 0, 2047,
    175, 0, 0xe7af016cd4d6f9a6,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_of_swapped.
NOINLINE uint64_t bit_rules_82450879(uint64_t x) {
  uint64_t a = __builtin_bswap64(x);
  return (a >> 8) & 15;
}
static const uint64_t bit_rules_82450879_inputs[] = {
    0, 0, 120,
    5, 0, 0xeb350d956091ccb3,
    0, 0, 0,
    15, 0, -1,
    1, 0, 0xd101fad212872ffc,
    0, 0, 119,
    0, 0, 1,
    15, 0, 0x7fffffffffffffff,
    0, 0, 3,
    0, 0, 14,
    15, 0, -3,
    15, 0, -14,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_of_swapped.
NOINLINE uint64_t bit_rules_90285316(uint64_t x) {
  int64_t a = __builtin_bswap64(x);
  return (a >> 8) & 255;
}
static const uint64_t bit_rules_90285316_inputs[] = {
    0, 0, 1,
    255, 0, -2,
    62, 0, 0x1a3ecc9de0cb8af4,
    255, 0, -1,
    255, 0, 0xffffffff00000001,
    0, 0, 0,
    0, 0, 255,
    0, 0, 0x8000000000000000,
    255, 0, 0x7fffffffffffffff,
    0, 0, 2,
    0, 0, 8,
    255, 0, -256,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_swaps_cancel.
NOINLINE uint32_t bit_rules_29064490(uint32_t x, uint32_t y) {
  return __builtin_bswap32(__builtin_bswap32(x));
}
static const uint64_t bit_rules_29064490_inputs[] = {
    0, 0, 0, 0xffffffff,
    0xfffffff7, 0, 0xfffffff7, 1,
    2, 0, 2, 0x80000000,
    0xffffffff, 0, 0xffffffff, 0xfffffff6,
    0x79858909, 0, 0x79858909, 0xfffffff6,
    1, 0, 1, 0xfffffffd,
    0xc77cc094, 0, 0xc77cc094, 11,
    0x80000000, 0, 0x80000000, 0,
    0x7fffffff, 0, 0x7fffffff, 0x80000000,
    0x2c8d9ecb, 0, 0x2c8d9ecb, 10,
    0xc5895979, 0, 0xc5895979, 0x80000000,
    2, 0, 2, 11,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_swaps_cancel.
NOINLINE uint16_t bit_rules_71163024(uint16_t x, uint16_t y) {
  return __builtin_bswap16(~__builtin_bswap16(x));
}
static const uint64_t bit_rules_71163024_inputs[] = {
    65534, 0, 1, 32767,
    4802, 0, 60733, 65526,
    32768, 0, 32767, 32768,
    0, 0, 65535, 11,
    65523, 0, 12, 11,
    24599, 0, 40936, 65525,
    32767, 0, 32768, 7,
    65524, 0, 11, 12,
    54735, 0, 10800, 10801,
    65525, 0, 10, 9,
    65523, 0, 12, 6,
    65524, 0, 11, 11,
};
#endif

#if defined __GNUC__
// From the sketch byte_swaps_cancel.
NOINLINE uint64_t bit_rules_98194995(uint64_t x, uint64_t y) {
  return __builtin_bswap64(__builtin_bswap64(x) ^ y);
}
static const uint64_t bit_rules_98194995_inputs[] = {
    0x102000000000200, 0, 0x2000000000000, 0x2000000000001,
    0x7dffffffffffffff, 0, 0x7fffffffffffffff, 2,
    0xeafd6e3f18db1950, 0, 0xeafd6e3f18db19d0, 0x8000000000000000,
    0xfefffffffffffdff, 0, -1, 0x2000000000001,
    0x101ffffffff0100, 0, 0x1ffffffffffff, 0xfffe000000000001,
    0x100000000000200, 0, 0, 0x2000000000001,
    0xfffdffffffffffff, 0, 0x2000000000000, -1,
    0xfffdffffffffff7f, 0, 0x2000000000000, 0x7fffffffffffffff,
    0x9471bbae648aac8e, 0, 0x6a8e44519b755371, -2,
    0x29b9055a7a7fd029, 0, 0x8000000000000000, 0x29d07f7a5a05b9a9,
    -513, 0, -1, 0x2000000000000,
    0xfffdffffffff0100, 0, 0x2000000000000, 0x1ffffffffffff,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_swaps_compared.
NOINLINE int32_t bit_rules_76056705(int16_t x, int16_t y) {
  return __builtin_bswap32(x) == __builtin_bswap32(y);
}
static const uint64_t bit_rules_76056705_inputs[] = {
    0, 0, -153, 4,
    1, 0, 153, 153,
    0, 0, -32768, -154,
    0, 0, 7218, 1,
    0, 0, 152, 0,
    0, 0, 153, -23189,
    0, 0, 152, 32767,
    0, 0, 1, 152,
    0, 0, 7, -32768,
    0, 0, 32767, 153,
    0, 0, -152, 153,
    1, 0, 31026, 31026,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_swaps_compared.
NOINLINE int32_t bit_rules_76779288(uint64_t x, uint64_t y) {
  return __builtin_bswap64(x) == __builtin_bswap64(y);
}
static const uint64_t bit_rules_76779288_inputs[] = {
    0, 0, 0x20000, 0x7ebd99398c8ac416,
    1, 0, 0xfffffffffffe0000, 0xfffffffffffe0000,
    0, 0, 0x7fffffffffffffff, 0x2c5b1b90911c5aad,
    0, 0, 0xb75d9fc6f9bebf57, 0,
    0, 0, 1, 0xb71d488496f456f1,
    0, 0, -1, 1,
    0, 0, 0x68d12c49492bd169, -1,
    1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 0, 0xb8757711bbb264c8, 0x20000,
    1, 0, 0x20000, 0x20000,
    0, 0, 1, 0x66687a52e1d95768,
    0, 0, 0x20000, 0x20001,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_swaps_compared.
NOINLINE int32_t bit_rules_80798487(uint16_t x, uint16_t y) {
  int32_t t = __builtin_bswap16(x) > __builtin_bswap16(y);
  return t;
}
static const uint64_t bit_rules_80798487_inputs[] = {
    1, 0, 65535, 8064,
    0, 0, 57472, 57473,
    1, 0, 57471, 57470,
    1, 0, 8064, 8063,
    1, 0, 8063, 54349,
    0, 0, 8064, 8064,
    0, 0, 32768, 65534,
    1, 0, 8064, 1,
    0, 0, 57471, 57727,
    0, 0, 6, 65533,
    1, 0, 2747, 2746,
    1, 0, 52631, 57472,
};
#endif

#if defined __GNUC__
// From the sketch byte_swaps_compared.
NOINLINE int32_t bit_rules_94230050(int64_t x, int64_t y) {
  return __builtin_bswap64(x) == __builtin_bswap64(y);
}
static const uint64_t bit_rules_94230050_inputs[] = {
    0, 0, 0x8000000000000001, -2,
    0, 0, -1, 0x800000,
    0, 0, 0x2e2b5b2bee2d44d2, 0x7fffff,
    1, 0, 0x8000000000000001, 0x8000000000000001,
    0, 0, 0xffffffff80000002, 0x8000000000000000,
    0, 0, 0xffffffffff7fffff, 0x6f553238655ee868,
    0, 0, 0xdc05aa734861686d, -1,
    0, 0, 1, 0x7fffffffffffffff,
    0, 0, 3, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff, 0x800000,
    0, 0, 0x8000000000000000, 0x324343510e242aec,
    0, 0, -3, 0x800000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch byte_swaps_compared.
NOINLINE int32_t bit_rules_96193581(uint64_t x, uint64_t y) {
  return __builtin_bswap64(x) == 256;
}
static const uint64_t bit_rules_96193581_inputs[] = {
    0, 0, 0x7fffffff, -1,
    1, 0, 0x1000000000000, 0xc6f2e31f56337b00,
    0, 0, 0, 0x2e1939c87f6ce335,
    0, 0, -2, 257,
    0, 0, -1, 65536,
    0, 0, 0xffffffff80010003, 0x7ffffffe,
    0, 0, 1, -2,
    0, 0, 0xbbbcedef6df4e19c, 1,
    0, 0, 9, 0x7ffffffe,
    0, 0, 65791, 9,
    0, 0, 6, 65536,
    0, 0, 2, -65536,
};
#endif

#if defined ALL
// From the sketch common_operand_converted.
NOINLINE int64_t bit_rules_60434979(int8_t x, int8_t y, int8_t z) {
  int8_t a = x & y;
  int8_t b = z & z;
  int64_t t = (int64_t)a;
  int64_t t2 = (int64_t)b;
  int64_t t3 = t | t2;
  return t3;
}
static const uint64_t bit_rules_60434979_inputs[] = {
    5, 0, 4, 1, 5,
    -1, 0, -1, 7, -1,
    -123, 0, 127, 4, -127,
    -30, 0, -1, -32, 2,
    -1, 0, -1, -1, -2,
    0, 0, 0, 127, 0,
    1, 0, 1, -110, 1,
    53, 0, 1, 1, 52,
    -128, 0, -1, 0, -128,
    126, 0, 126, 125, 18,
    127, 0, 0, 1, 127,
    89, 0, -127, 6, 89,
};
#endif

#if defined ALL
// From the sketch common_operand_converted.
NOINLINE uint32_t bit_rules_70013996(int32_t x, int32_t y, int32_t z) {
  int32_t a = x & y;
  int32_t b = x;
  return (uint32_t)a | (uint32_t)b;
}
static const uint64_t bit_rules_70013996_inputs[] = {
    0x7ffffffe, 0, 0x7ffffffe, 0xffffffff80000001, 2,
    0x919dd914, 0, 0xffffffff919dd914, 0xffffffff919dd914, -2,
    0xcda1472b, 0, 0xffffffffcda1472b, 0x6e6226ec, 0x6d56b616,
    0x6e6226eb, 0, 0x6e6226eb, 0x6e6226eb, 1,
    0x80000000, 0, 0xffffffff80000000, 8, 0xffffffff919dd914,
    3, 0, 3, 1, 0xffffffff80000000,
    0x7ffffffe, 0, 0x7ffffffe, 0xffffffff80000000, 0x6e6226eb,
    0x6e6226ec, 0, 0x6e6226ec, 0x6e6226eb, 0x6e6226eb,
    0x6e6226ec, 0, 0x6e6226ec, 4, 0x6e6226ec,
    0x6e6226ec, 0, 0x6e6226ec, 0x6e6226ec, 0x6e6226ec,
    0x6e6226ec, 0, 0x6e6226ec, 0x6e6226eb, -2,
    0x6e6226ea, 0, 0x6e6226ea, 0xffffffffe23b2eea, 0x605feee8,
};
#endif

#if defined ALL
// From the sketch common_operand_converted.
NOINLINE uint8_t bit_rules_99814169(int8_t x, int8_t y, int8_t z) {
  int8_t a = x ^ y;
  int32_t t = x ^ z;
  int8_t b = t;
  uint8_t t2 = (uint8_t)b;
  int32_t t3 = (uint8_t)a & t2;
  return t3;
}
static const uint64_t bit_rules_99814169_inputs[] = {
    0, 0, 9, -1, 8,
    4, 0, 4, 2, 9,
    129, 0, -8, 9, 127,
    118, 0, 126, 1, 8,
    0, 0, 8, 101, -102,
    1, 0, 126, 127, 75,
    134, 0, -127, 7, 126,
    120, 0, -128, -8, -1,
    0, 0, 126, 7, 126,
    0, 0, 7, 7, 8,
    6, 0, -2, -128, -7,
    6, 0, 7, 0, 9,
};
#endif

#if defined ALL
// From the sketch complement_converted_in_xor.
NOINLINE int32_t bit_rules_37319558(uint32_t x, uint32_t y) {
  uint32_t c = ~x;
  return (int32_t)c ^ (int32_t)y;
}
static const uint64_t bit_rules_37319558_inputs[] = {
    3, 0, 0xffffffff, 3,
    1, 0, 0xfffffffe, 0,
    10, 0, 0xfffffffd, 8,
    0xffffffff80000002, 0, 2, 0x7fffffff,
    -5, 0, 5, 1,
    -1, 0, 0xf75f4ec6, 0xf75f4ec6,
    -3, 0, 0, 2,
    0, 0, 2, 0xfffffffd,
    1, 0, 1, 0xffffffff,
    0xffffffff80000001, 0, 0xfffffffe, 0x80000000,
    0xffffffffb76d37bd, 0, 0xb76d37bf, 0xfffffffd,
    -11, 0, 9, 3,
};
#endif

#if defined ALL
// From the sketch complement_converted_in_xor.
NOINLINE uint64_t bit_rules_47188787(int32_t x, int32_t y) {
  int32_t c = ~x;
  int32_t t = x ^ 53;
  int32_t t2 = (int32_t)t;
  return ~(uint64_t)t2;
}
static const uint64_t bit_rules_47188787_inputs[] = {
    53, 0, -1, 1,
    -1, 0, 53, 2,
    0xffffffff80000035, 0, 0x7fffffff, 0xffffffff80000000,
    0xffffffff80000034, 0, 0x7ffffffe, 1,
    52, 0, -2, 0x3fff0,
    -2, 0, 52, 51,
    1, 0, -53, 8,
    -54, 0, 0, 0,
    0x7fffffca, 0, 0xffffffff80000000, 0x1bc65435,
    0xf5e7a24, 0, 0xfffffffff0a185ee, -1,
    -53, 0, 1, 2,
    0x7fffffcb, 0, 0xffffffff80000001, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch complement_converted_in_xor.
NOINLINE int32_t bit_rules_51281724(uint32_t x, uint32_t y) {
  uint32_t c = ~x;
  return ~(int32_t)(uint32_t)(c ^ y);
}
static const uint64_t bit_rules_51281724_inputs[] = {
    -1, 0, 0, 0xffffffff,
    3, 0, 0xfffffffa, 0xfffffff9,
    0xffffffff80000006, 0, 0x80000000, 6,
    0x7ffffff8, 0, 7, 0x7fffffff,
    -9, 0, 8, 0xffffffff,
    0, 0, 0xfffffffd, 0xfffffffd,
    -8, 0, 0xffffffff, 7,
    0x7ffffffe, 0, 0x7fffffff, 1,
    -2, 0, 0xfffffff9, 7,
    -5, 0, 0xfffffffe, 5,
    1, 0, 7, 6,
    0xffffffff80000008, 0, 8, 0x80000000,
};
#endif

#if defined ALL
// From the sketch complement_of_converted_shift.
NOINLINE int32_t bit_rules_22273030(int32_t x, int32_t n) {
  int32_t c = ~x;
  int32_t s = (int32_t)c >> n;
  return ~(int32_t)s;
}
static const uint64_t bit_rules_22273030_inputs[] = {
    0xffffffff80000000, 0, 0xffffffff80000000, 0,
    0x2c7cba9a, 0, 0x58f97535, 1,
    0, 0, 65536, 31,
    0xffffffff93d97ff6, 0, 0xffffffff93d97ff6, 0,
    0x3fffffff, 0, 0x7fffffff, 1,
    -1, 0, 0xffffffff80000000, 31,
    0, 0, 0, 7,
    0xffffffffc0000000, 0, 0xffffffff80000001, 1,
    1, 0, 1, 0,
    0xffffffffff000000, 0, 0xffffffff80000000, 7,
    0, 0, 1, 31,
    65534, 0, 65534, 0,
};
#endif

#if defined ALL
// From the sketch complement_of_converted_shift.
NOINLINE int32_t bit_rules_39339708(uint32_t x, int32_t n) {
  uint32_t c = ~x;
  int32_t s = (int32_t)c >> n;
  int32_t t = ~(int32_t)s;
  return t;
}
static const uint64_t bit_rules_39339708_inputs[] = {
    -1, 0, 0xfffffffe, 7,
    83, 0, 166, 1,
    -167, 0, 0xffffff59, 0,
    0, 0, 1, 31,
    0xffffffffff000000, 0, 0x80000000, 7,
    166, 0, 166, 0,
    0, 0, 0, 1,
    0x3fffffff, 0, 0x7fffffff, 1,
    -2, 0, 0xfffffffd, 1,
    -1, 0, 0xfe74e070, 31,
    1, 0, 165, 7,
    -1, 0, 0xfffffffd, 31,
};
#endif

#if defined ALL
// From the sketch complement_of_converted_shift.
NOINLINE uint64_t bit_rules_62532258(int32_t x, int32_t n) {
  int32_t c = ~x;
  int32_t s = (int32_t)c >> n;
  return ~(uint64_t)s;
}
static const uint64_t bit_rules_62532258_inputs[] = {
    0xffffff, 0, 0x7fffffff, 7,
    -3, 0, -6, 1,
    4, 0, 4, 0,
    0, 0, 5, 7,
    -1, 0, -5, 7,
    0, 0, 0, 1,
    0xffffffffc4fdff9c, 0, 0xffffffff89fbff38, 1,
    -1, 0, 0xffffffff80000000, 31,
    -1, 0, -2, 31,
    0x7fffffff, 0, 0x7fffffff, 0,
    0, 0, 4, 7,
    0, 0, 0x7ffffffe, 31,
};
#endif

// From the sketch complement_of_converted_shift.
NOINLINE int64_t bit_rules_72726565(int32_t x, int32_t n) {
  int32_t c = ~x;
  int64_t t = (int64_t)c;
  int64_t s = t >> n;
  return ~(int64_t)s;
}
static const uint64_t bit_rules_72726565_inputs[] = {
    0, 0, 0x7fffffff, 31,
    3, 0, 6, 1,
    -1, 0, -1, 0,
    -3, 0, -257, 7,
    0xffffffffff000000, 0, 0xffffffff80000000, 7,
    -2, 0, -2, 0,
    128, 0, 257, 1,
    1, 0, 255, 7,
    0, 0, 1, 1,
    0, 0, 9, 7,
    255, 0, 255, 0,
    0x3fffffff, 0, 0x7fffffff, 1,
};

#if defined ALL
// From the sketch complement_of_rotation.
NOINLINE int64_t bit_rules_29060613(uint32_t x, int32_t n) {
  uint32_t c = ~x;
  uint32_t a = c;
  uint32_t r = (a << n) | (a >> (32 - n));
  return ~(int64_t)r;
}
static const uint64_t bit_rules_29060613_inputs[] = {
    0xffffffff00000000, 0, 0, 7,
    0xffffffff7fffffff, 0, 0xfffffffe, 31,
    -62, 0, 0x7fffffe1, 1,
    -1, 0, 0xffffffff, 31,
    0xffffffff00000001, 0, 2, 31,
    0xffffffff40000000, 0, 0x80000000, 31,
    0xffffffffbfffffff, 0, 0x7fffffff, 31,
    0xffffffff80000000, 0, 1, 31,
    0xffffffff00000cc0, 0, 0x80000019, 7,
    0xffffffffb7010115, 0, 0xdb80808a, 1,
    0xffffffff0000003e, 0, 31, 1,
    0xffffffff00000002, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch complement_of_rotation.
NOINLINE uint32_t bit_rules_46828343(uint32_t x, int32_t n) {
  uint32_t c = ~x;
  uint32_t a = c;
  uint32_t r = (a << n) | (a >> (32 - n));
  return ~(uint32_t)r;
}
static const uint64_t bit_rules_46828343_inputs[] = {
    0, 0, 0, 7,
    0x80000000, 0, 1, 31,
    0xb7010115, 0, 0xdb80808a, 1,
    1, 0, 2, 31,
    0x40000000, 0, 0x80000000, 31,
    0xffffffff, 0, 0xffffffff, 31,
    0xc0000010, 0, 0x80000021, 31,
    0x7fffffff, 0, 0xfffffffe, 31,
    0xbfffffff, 0, 0x7fffffff, 31,
    62, 0, 31, 1,
    3, 0, 6, 31,
    2, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch complement_of_rotation.
NOINLINE uint64_t bit_rules_5269686(uint32_t x, int32_t n) {
  uint32_t c = ~x;
  uint32_t a = c;
  uint32_t r = (a << n) | (a >> (32 - n));
  return ~(uint64_t)r;
}
static const uint64_t bit_rules_5269686_inputs[] = {
    0xffffffff00000000, 0, 0, 7,
    0xffffffff7fffffff, 0, 0xfffffffe, 31,
    -62, 0, 0x7fffffe1, 1,
    -1, 0, 0xffffffff, 31,
    0xffffffff00000001, 0, 2, 31,
    0xffffffff40000000, 0, 0x80000000, 31,
    0xffffffffbfffffff, 0, 0x7fffffff, 31,
    0xffffffff80000000, 0, 1, 31,
    0xffffffff00000cc0, 0, 0x80000019, 7,
    0xffffffffb7010115, 0, 0xdb80808a, 1,
    0xffffffff0000003e, 0, 31, 1,
    0xffffffff00000002, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch complement_of_rotation.
NOINLINE uint32_t bit_rules_63738936(int16_t x, int32_t n) {
  int16_t c = ~x;
  uint32_t a = c;
  uint32_t r = (a << n) | (a >> (32 - n));
  return ~(uint32_t)r;
}
static const uint64_t bit_rules_63738936_inputs[] = {
    0, 0, 0, 7,
    0x80000000, 0, 1, 31,
    0xffffb701, 0, -9344, 1,
    16383, 0, 32766, 31,
    0xffffc000, 0, -32767, 31,
    62, 0, 31, 1,
    0x7fffc000, 0, -32768, 31,
    0x80003fff, 0, 32767, 31,
    1, 0, 2, 31,
    2, 0, 1, 1,
    0, 0, 0, 31,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch complement_of_rotation.
NOINLINE uint32_t bit_rules_69748526(uint8_t x, int32_t n) {
  uint8_t c = ~x;
  uint32_t a = c;
  uint32_t r = (a << n) | (a >> (32 - n));
  return ~(uint32_t)r;
}
static const uint64_t bit_rules_69748526_inputs[] = {
    0xffff807f, 0, 0, 7,
    0xffffff80, 0, 1, 31,
    0x7fffffff, 0, 254, 31,
    0x7fffff81, 0, 2, 31,
    0xffffffff, 0, 255, 31,
    0x7fffffc0, 0, 128, 31,
    0xffffffb7, 0, 219, 1,
    0xffffffbf, 0, 127, 31,
    0xfffffe3f, 0, 31, 1,
    0xfffff67f, 0, 236, 7,
    0xfffffe03, 0, 1, 1,
    0x7fffff80, 0, 0, 31,
};
#endif

#if defined ALL
// From the sketch complement_of_rotation.
NOINLINE uint16_t bit_rules_79758739(uint32_t x, int32_t n) {
  uint32_t c = ~x;
  uint32_t a = c;
  uint32_t r = (a << n) | (a >> (32 - n));
  return ~(uint16_t)r;
}
static const uint64_t bit_rules_79758739_inputs[] = {
    0, 0, 0, 7,
    65535, 0, 0xfffffffe, 31,
    15, 0, 31, 31,
    65472, 0, 0x7fffffe0, 1,
    3264, 0, 0x80000019, 7,
    1, 0, 0x80000000, 1,
    65535, 0, 0xffffffff, 31,
    0, 0, 1, 31,
    65535, 0, 0x7fffffff, 31,
    277, 0, 0xdb80808a, 1,
    65519, 0, 0x7fffffde, 31,
    62, 0, 31, 1,
};
#endif

#if defined ALL
// From the sketch complement_of_rotation.
NOINLINE uint32_t bit_rules_87911309(int32_t x, int32_t n) {
  int32_t c = ~x;
  uint32_t a = c;
  uint32_t r = (a << n) | (a >> (32 - n));
  return ~(uint32_t)r;
}
static const uint64_t bit_rules_87911309_inputs[] = {
    0, 0, 0, 7,
    0x80000000, 0, 1, 31,
    0xb7010115, 0, 0xffffffffdb80808a, 1,
    0x3fffffff, 0, 0x7ffffffe, 31,
    0xc0000000, 0, 0xffffffff80000001, 31,
    0x40000000, 0, 0xffffffff80000000, 31,
    0xffffffff, 0, -1, 31,
    0xbfffffff, 0, 0x7fffffff, 31,
    62, 0, 31, 1,
    1, 0, 2, 31,
    2, 0, 1, 1,
    0x20000, 0, 0x40000, 31,
};
#endif

#if defined ALL
// From the sketch complement_of_shift.
NOINLINE uint64_t bit_rules_1616506(uint64_t x, int32_t n) {
  uint64_t a = -0x7ffffffffffffff7ll;
  return ~(a >> n);
}
static const uint64_t bit_rules_1616506_inputs[] = {
    0xfffffffeffffffff, 0, 0xfffffffffffbffff, 31,
    0x7ffffffffffffff6, 0, 0, 0,
    0xbffffffffffffffb, 0, -1, 1,
    0xfffffffeffffffff, 0, 0, 31,
    0xfeffffffffffffff, 0, 3, 7,
    0xfffffffeffffffff, 0, 0x800000000000000a, 31,
    0xfffffffeffffffff, 0, 0xfffffffffffc0001, 31,
    0xfffffffeffffffff, 0, 0x8000000000000009, 31,
    0xfeffffffffffffff, 0, 0xfffffffffffbffff, 7,
    0xfffffffeffffffff, 0, 3, 31,
    0xfeffffffffffffff, 0, 0xfffffffffffc0001, 7,
    0xfffffffeffffffff, 0, -1, 31,
};
#endif

#if defined ALL
// From the sketch complement_of_shift.
NOINLINE int32_t bit_rules_49088056(int32_t x, int32_t n) {
  int32_t a = x ^ 6;
  int32_t t = a >> 3;
  int32_t t2 = ~t;
  return t2;
}
static const uint64_t bit_rules_49088056_inputs[] = {
    -1, 0, 2, 31,
    -8, 0, 63, 31,
    0, 0, -5, 31,
    0x1976d92, 0, 0xfffffffff344936c, 7,
    -9, 0, 64, 0,
    0xfffffff, 0, 0xffffffff80000001, 31,
    -2, 0, 9, 31,
    -1, 0, 6, 7,
    -1, 0, 0, 31,
    0, 0, -1, 7,
    0xfffffffff0000000, 0, 0x7fffffff, 7,
    -1, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch complement_of_shift.
NOINLINE int32_t bit_rules_63552276(int32_t x, int32_t n) {
  int32_t a = 53;
  int32_t t = a >> 3;
  int32_t t2 = ~t;
  return t2;
}
static const uint64_t bit_rules_63552276_inputs[] = {
    -7, 0, 0, 1,
    -7, 0, 0x2c88f8d5, 0,
    -7, 0, 7, 31,
    -7, 0, -1, 0,
    -7, 0, -425, 0,
    -7, 0, 0xffffffff80000001, 31,
    -7, 0, 0xffffffff80000001, 1,
    -7, 0, 0xffffffffc0000001, 1,
    -7, 0, 0x40000000, 31,
    -7, 0, 0xffffffff80000001, 7,
    -7, 0, 7, 1,
    -7, 0, 0, 7,
};
#endif

#if defined ALL
// From the sketch complement_of_shift.
NOINLINE int64_t bit_rules_69946395(int64_t x, int32_t n) {
  int64_t t = ~x;
  int64_t a = t;
  int64_t t2 = a >> n;
  return ~t2;
}
static const uint64_t bit_rules_69946395_inputs[] = {
    0x8000000000000000, 0, 0x8000000000000000, 0,
    0, 0, 32768, 31,
    -16384, 0, -32767, 1,
    0xffffffffffffff, 0, 0x7fffffffffffffff, 7,
    0xffffffffa795ce77, 0, 0xd3cae73bd8c6a0ba, 31,
    32767, 0, 32767, 0,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 0,
    256, 0, 32768, 7,
    0, 0, 32767, 31,
    255, 0, 32766, 7,
    16384, 0, 32768, 1,
    -32766, 0, -32766, 0,
};
#endif

#if defined ALL
// From the sketch complement_of_shift.
NOINLINE uint32_t bit_rules_7037981(uint32_t x, int32_t n) {
  uint32_t a = ~x;
  uint32_t t = a >> 3;
  uint32_t t2 = ~t;
  return t2;
}
static const uint64_t bit_rules_7037981_inputs[] = {
    0xfffffffe, 0, 0xfffffff5, 1,
    0xe0000001, 0, 11, 0,
    0xffffffff, 0, 0xffffffff, 0,
    0xe0000000, 0, 0, 31,
    0xe0000001, 0, 12, 7,
    0xffffffff, 0, 0xfffffffe, 0,
    0xe0000000, 0, 1, 31,
    0xe5911f1a, 0, 0x2c88f8d5, 0,
    0xe0000000, 0, 7, 31,
    0xe0000000, 0, 1, 1,
    0xffffffee, 0, 0xffffff77, 1,
    0xe0000000, 0, 1, 7,
};
#endif

#if defined ALL
// From the sketch complement_of_shift.
NOINLINE int32_t bit_rules_79101709(int32_t x, int32_t n) {
  int32_t a = ~x;
  return ~(a >> n);
}
static const uint64_t bit_rules_79101709_inputs[] = {
    0, 0, 1, 7,
    -1, 0, -2, 1,
    0x7fffffff, 0, 0x7fffffff, 0,
    0x275b50fc, 0, 0x4eb6a1f8, 1,
    0xffffffffc0000000, 0, 0xffffffff80000001, 1,
    -1, 0, -1, 7,
    0x244f3f37, 0, 0x489e7e6f, 1,
    0, 0, 0, 1,
    -1, 0, 0xffffffff80000000, 31,
    -3, 0, -3, 0,
    1, 0, 3, 1,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch complement_of_shift.
NOINLINE int32_t bit_rules_88606722(int32_t x, int32_t n) {
  int32_t a = -0x7ffffff7;
  int32_t t = a >> 3;
  int32_t t2 = ~t;
  return t2;
}
static const uint64_t bit_rules_88606722_inputs[] = {
    0xffffffe, 0, 0x7fffffe3, 1,
    0xffffffe, 0, 0x2c88f8d5, 0,
    0xffffffe, 0, 7, 31,
    0xffffffe, 0, 0xffffffff8000001c, 0,
    0xffffffe, 0, 0xffffffe, 0,
    0xffffffe, 0, 0xffffffff80000001, 31,
    0xffffffe, 0, 0xffffffff80000001, 1,
    0xffffffe, 0, 0xffffffffc0000001, 1,
    0xffffffe, 0, 0x40000000, 31,
    0xffffffe, 0, 0xffffffff80000001, 7,
    0xffffffe, 0, 7, 1,
    0xffffffe, 0, 0xffffffff8000001d, 7,
};
#endif

#if defined ALL
// From the sketch complement_under_constants.
NOINLINE int64_t bit_rules_57560453(int64_t x, int64_t y) {
  int64_t a = ~x;
  int64_t t = a & 60;
  int64_t b = t;
  int64_t t2 = b ^ 101;
  return t2;
}
static const uint64_t bit_rules_57560453_inputs[] = {
    101, 0, 0x7ffffffffffffffe, 1,
    93, 0, -60, 0x7fffffffffffffff,
    101, 0, -3, -3,
    101, 0, 0x7fffffffffffffff, 6161,
    85, 0, 6159, 60,
    89, 0, 0x8000000000000000, -3,
    101, 0, -2, -2,
    89, 0, 1, -3,
    93, 0, 6, 0xfffffffffffffff,
    89, 0, 0x1000000000000000, 0x100000000001,
    101, 0, 0x7fffffffffffffff, 0x8000000000000000,
    101, 0, 0x7fffffffffffffff, -6160,
};
#endif

#if defined ALL
// From the sketch complement_under_constants.
NOINLINE uint64_t bit_rules_71882943(uint64_t x, uint64_t y) {
  uint64_t a = ~x;
  uint64_t b = a & y;
  return b ^ 101;
}
static const uint64_t bit_rules_71882943_inputs[] = {
    100, 0, 10202, 1,
    101, 0, -10301, 3,
    -65435, 0, 65535, -101,
    97, 0, 0, 4,
    101, 0, -100, 0,
    101, 0, -1, 65536,
    101, 0, 0x7fffffffffffffff, 0x20e8b717b5923ed5,
    -65640, 0, 65536, -3,
    55206, 0, 10300, 65535,
    109, 0, 1, 8,
    -65435, 0, 65535, -10200,
    -109, 0, 9, -1,
};
#endif

#if defined ALL
// From the sketch complement_under_constants.
NOINLINE int64_t bit_rules_90037276(int64_t x, int64_t y) {
  int64_t t = ~x;
  int64_t a = t;
  int64_t t2 = a | 60;
  int64_t b = t2;
  return b ^ y;
}
static const uint64_t bit_rules_90037276_inputs[] = {
    0xfffffff800000001, 0, 60, 0x7fffffffe,
    0x22e52a07f6776441, 0, 0xa2e52a07f6776459, 0x7fffffffffffffff,
    0x7fffffffffffffc2, 0, 0x8000000000000000, 61,
    0xbffffffffffffffe, 0, 0xc000000000000000, 0x8000000000000001,
    0x7ffffffffffff1fc, 0, 3599, 0x8000000000000000,
    -61, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    73, 0, 3600, -3658,
    -4, 0, 0, 3,
    0x5dd4ed70628ef0f4, 0, -2, 0x5dd4ed70628ef0c9,
    0x1af33890dae2ba1a, 0, 0xfffffff800000001, 0x1af33897251d45e4,
    -84, 0, 3659, 3600,
    0x3ffffffffffffff7, 0, 0xc000000000000001, 9,
};
#endif

#if defined ALL
// From the sketch complement_within_known_bits.
NOINLINE uint32_t bit_rules_30573372(uint32_t x) {
  uint32_t t = x & 15;
  uint32_t a = t;
  uint32_t c = ~a;
  return c & 15;
}
static const uint64_t bit_rules_30573372_inputs[] = {
    15, 0, 0x80000000,
    14, 0, 32769,
    1, 0, 14,
    0, 0, 0x7fffffff,
    14, 0, 1,
    15, 0, 0,
    2, 0, 0xfffffffd,
    7, 0, 0xaab59c38,
    0, 0, 0xffffffff,
    11, 0, 4,
    12, 0, 3,
    13, 0, 2,
};
#endif

#if defined ALL
// From the sketch complement_within_known_bits.
NOINLINE uint64_t bit_rules_46615686(uint64_t x) {
  uint64_t a = x & 31;
  uint64_t c = ~a;
  uint64_t t = c & 15;
  return t;
}
static const uint64_t bit_rules_46615686_inputs[] = {
    13, 0, 2,
    8, 0, 7,
    15, 0, 0,
    0, 0, -1,
    14, 0, 1,
    1, 0, -2,
    14, 0, -31,
    15, 0, 0x8000000000000000,
    15, 0, 32768,
    6, 0, 9,
    0, 0, 31,
    9, 0, 6,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint32_t bit_rules_22300108(uint32_t x, uint32_t y) {
  uint32_t a = ~x;
  uint32_t b = ~y;
  uint32_t t = (uint32_t)b;
  return (uint32_t)a ^ t;
}
static const uint64_t bit_rules_22300108_inputs[] = {
    0x3ffbfff, 0, 0xfffffffe, 0xfc004001,
    0x61ab2c90, 0, 0x6254ec91, 0x3ffc001,
    0, 0, 0x3ffc000, 0x3ffc000,
    0x7c004000, 0, 0x80000000, 0xfc004000,
    0x83ffc001, 0, 0x3ffc001, 0x80000000,
    0x7c003ffe, 0, 0x3ffc001, 0x7fffffff,
    0xffff8000, 0, 0xfc004000, 0x3ffc000,
    0xfc003fff, 0, 0x3ffc001, 0xfffffffe,
    0x3ffbfff, 0, 0xffffffff, 0xfc004000,
    0xfffffffc, 0, 1, 0xfffffffd,
    1, 0, 5, 4,
    0x3ffbffe, 0, 1, 0x3ffbfff,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint64_t bit_rules_2423516(uint32_t x, uint64_t y) {
  uint32_t a = ~x;
  uint64_t b = ~y;
  return (uint64_t)a & (uint64_t)b;
}
static const uint64_t bit_rules_2423516_inputs[] = {
    0xfffffe00, 0, 511, 0x8000000000000000,
    1, 0, 6, -2,
    0, 0, 0x856829d5, 0x7fffffffffffffff,
    0x80000000, 0, 0x7fffffff, 512,
    0x7ffffe00, 0, 0x80000000, 511,
    0xfffffffe, 0, 1, 0,
    0, 0, 512, -1,
    0, 0, 511, -511,
    0, 0, 0x7fffffff, -512,
    0xfffffffe, 0, 1, 1,
    0xfffffdff, 0, 512, 512,
    0xfffffc00, 0, 512, 511,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint64_t bit_rules_2976483(uint32_t x, uint64_t y) {
  uint32_t a = ~x;
  uint64_t b = ~y;
  uint64_t t = (uint64_t)b;
  return (uint64_t)a ^ t;
}
static const uint64_t bit_rules_2976483_inputs[] = {
    0x3ffbfff, 0, 0xfffffffe, 0xfffffffffc004001,
    0xffffffff61ab2c90, 0, 0x6254ec91, 0x3ffc001,
    0x7c004000, 0, 0x80000000, 0xfffffffffc004000,
    0xfffffffffc003fff, 0, 0xffffffff, 0x3ffc000,
    0x7fffffff03ffc000, 0, 0x3ffc000, 0x8000000000000000,
    0x80000000fc003ffe, 0, 0x3ffc001, 0x7fffffffffffffff,
    0xfc003fff, 0, 0x3ffc001, -2,
    -32768, 0, 0xfc004000, 0x3ffc000,
    0xfffffffc, 0, 1, -3,
    0xffffffff03ffbffe, 0, 1, 0x3ffbfff,
    0xffffffff0000000b, 0, 9, 2,
    0xffffffff03ffc004, 0, 0x3ffc001, 5,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE int64_t bit_rules_34068442(uint32_t x, uint32_t y) {
  uint32_t a = ~x;
  uint32_t b = ~y;
  int64_t t = (int64_t)b;
  return (int64_t)a ^ t;
}
static const uint64_t bit_rules_34068442_inputs[] = {
    0x3ffbfff, 0, 0xfffffffe, 0xfc004001,
    0x7c004000, 0, 0x80000000, 0xfc004000,
    0xfc003fff, 0, 0x3ffc001, 0xfffffffe,
    0, 0, 0x3ffc000, 0x3ffc000,
    0x3ffbffe, 0, 1, 0x3ffbfff,
    0x3ffbfff, 0, 0xffffffff, 0xfc004000,
    0x83ffc001, 0, 0x3ffc001, 0x80000000,
    0x7c003ffe, 0, 0x3ffc001, 0x7fffffff,
    0xffff8000, 0, 0xfc004000, 0x3ffc000,
    1, 0, 5, 4,
    0xfffffffc, 0, 1, 0xfffffffd,
    0x61ab2c90, 0, 0x6254ec91, 0x3ffc001,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint64_t bit_rules_41494247(uint32_t x, uint32_t y) {
  uint32_t a = ~x;
  uint32_t b = ~y;
  uint64_t t = (uint64_t)b;
  return (uint64_t)a ^ t;
}
static const uint64_t bit_rules_41494247_inputs[] = {
    0x3ffbfff, 0, 0xfffffffe, 0xfc004001,
    0x7c004000, 0, 0x80000000, 0xfc004000,
    0xfc003fff, 0, 0x3ffc001, 0xfffffffe,
    0, 0, 0x3ffc000, 0x3ffc000,
    0x3ffbffe, 0, 1, 0x3ffbfff,
    0x3ffbfff, 0, 0xffffffff, 0xfc004000,
    0x83ffc001, 0, 0x3ffc001, 0x80000000,
    0x7c003ffe, 0, 0x3ffc001, 0x7fffffff,
    0xffff8000, 0, 0xfc004000, 0x3ffc000,
    1, 0, 5, 4,
    0xfffffffc, 0, 1, 0xfffffffd,
    0x61ab2c90, 0, 0x6254ec91, 0x3ffc001,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint64_t bit_rules_43775208(uint32_t x, uint32_t y) {
  uint32_t a = ~x;
  uint32_t b = ~y;
  return (uint64_t)a & (uint64_t)b;
}
static const uint64_t bit_rules_43775208_inputs[] = {
    0x7ffffe00, 0, 511, 0x80000000,
    1, 0, 6, 0xfffffffe,
    0, 0, 0, 0xffffffff,
    0x6a4ce553, 0, 0x95b31aac, 512,
    0, 0, 0x7fffffff, 0xfffffe00,
    0xfffffffe, 0, 1, 1,
    0, 0, 0xfffffffd, 0xfffffffe,
    0x72029c08, 0, 513, 0x8dfd63f7,
    0x80000000, 0, 0, 0x7fffffff,
    0xfffffc00, 0, 512, 511,
    0xfffffdfe, 0, 513, 513,
    0xfffffc00, 0, 511, 513,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint8_t bit_rules_58529553(uint32_t x, uint32_t y) {
  uint32_t a = ~x;
  uint32_t b = ~y;
  return (uint8_t)a & (uint8_t)b;
}
static const uint64_t bit_rules_58529553_inputs[] = {
    0, 0, 511, 0x80000000,
    1, 0, 6, 0xfffffffe,
    0, 0, 0, 0xffffffff,
    83, 0, 0x95b31aac, 512,
    254, 0, 1, 1,
    0, 0, 0x7fffffff, 0xfffffe00,
    0, 0, 0xfffffffd, 0xfffffffe,
    8, 0, 513, 0x8dfd63f7,
    0, 0, 0, 0x7fffffff,
    0, 0, 512, 511,
    0, 0, 0xfffffdff, 4,
    254, 0, 513, 513,
};
#endif

// From the sketch complements_converted.
NOINLINE uint64_t bit_rules_87603441(uint8_t x, uint8_t y) {
  uint8_t a = ~x;
  uint8_t b = ~y;
  uint64_t t = (uint64_t)b;
  return (uint64_t)a ^ t;
}
static const uint64_t bit_rules_87603441_inputs[] = {
    111, 0, 254, 145,
    1, 0, 5, 4,
    16, 0, 128, 144,
    19, 0, 98, 113,
    143, 0, 113, 254,
    111, 0, 255, 144,
    241, 0, 113, 128,
    14, 0, 113, 127,
    252, 0, 1, 253,
    224, 0, 144, 112,
    0, 0, 111, 111,
    110, 0, 1, 111,
};

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint64_t bit_rules_88985693(uint32_t x, uint8_t y) {
  uint32_t a = ~x;
  uint8_t b = ~y;
  uint64_t t = (uint64_t)b;
  return (uint64_t)a ^ t;
}
static const uint64_t bit_rules_88985693_inputs[] = {
    255, 0, 0xfffffffe, 1,
    0x7fffff00, 0, 0x80000000, 0,
    0xfc003fff, 0, 0x3ffc001, 254,
    0xfc003fff, 0, 0x3ffc000, 255,
    255, 0, 0xffffffff, 0,
    0x3ffbffd, 0, 0xfc004000, 253,
    253, 0, 0xfffffffd, 0,
    0xffffff0b, 0, 9, 2,
    0xfc003f81, 0, 0x3ffc001, 128,
    0xfc003f7e, 0, 0x3ffc001, 127,
    0xfffffffc, 0, 1, 253,
    0xfc003f04, 0, 0x3ffc001, 5,
};
#endif

#if defined ALL
// From the sketch complements_converted.
NOINLINE uint64_t bit_rules_98984702(uint32_t x, uint32_t y) {
  uint32_t a = ~x;
  uint32_t t = ~y;
  uint32_t b = t;
  uint64_t t2 = (uint64_t)a;
  uint64_t t3 = (uint64_t)b;
  uint64_t t4 = t2 | t3;
  return t4;
}
static const uint64_t bit_rules_98984702_inputs[] = {
    0xffffffff, 0, 0x7fffffff, 0x80000000,
    0xf06f16a2, 0, 0xffffffff, 0xf90e95d,
    0xffffffff, 0, 0, 0xffffffff,
    0xffffffff, 0, 0xfffffffe, 0,
    0xfffffffb, 0, 4, 0x9a515fdf,
    0x93dcba99, 0, 0x6c234567, 0x6c234566,
    0xffffffff, 0, 0xe55a6b90, 1,
    0xffffffff, 0, 0xfffffffd, 0,
    0, 0, 0xffffffff, 0xffffffff,
    0xfffffffe, 0, 1, 1,
    0xffffffff, 0, 0x7fffffff, 0,
    0xffffffff, 0, 0xffffffff, 0,
};
#endif

#if defined ALL
// From the sketch complements_merged.
NOINLINE int32_t bit_rules_14235359(int32_t x, int32_t y) {
  return ~(~x & y);
}
static const uint64_t bit_rules_14235359_inputs[] = {
    -1, 0, 6, 4,
    0xffffffff80000000, 0, 0xffffffff80000000, -1,
    -6, 0, 0xfffffffffa893310, 5,
    0xffffffff80000009, 0, 9, 0x7fffffff,
    -1, 0, -3, -4,
    -1, 0, 0x7fffffff, 0x7ffffffe,
    7, 0, 4, -4,
    -2, 0, 6, 1,
    -5, 0, 1, 4,
    -1, 0, 5, 0,
    -1, 0, 0xffffffff80000001, 0xffffffff80000000,
    -1, 0, -2, 0xffffffffda1789e4,
};
#endif

#if defined ALL
// From the sketch complements_merged.
NOINLINE int32_t bit_rules_36251718(int32_t x, int32_t y) {
  return (~x & y) | ~(x | y);
}
static const uint64_t bit_rules_36251718_inputs[] = {
    0xffffffffff7ffffe, 0, 0x800001, 0x800000,
    0xffffffffff7fffff, 0, 0x800000, 0xffffffff80000001,
    2, 0, -3, -2,
    0x7fffff, 0, 0xffffffffff800000, 0x7ffffffe,
    0xffffffff80000000, 0, 0x7fffffff, 0x800000,
    0x7fffffff, 0, 0xffffffff80000000, 0x800000,
    0xffffffffff7fffff, 0, 0x800000, 0x7fffff,
    -7, 0, 6, 0x800000,
    0xffffffff8051e563, 0, 0x7fae1a9c, 0xffffffff80000000,
    0xffffffffff7ffffe, 0, 0x800001, 0x7fffffff,
    0xfffffffff6c6c3dd, 0, 0x9393c22, -1,
    0x800000, 0, 0xffffffffff7fffff, 0x800000,
};
#endif

#if defined ALL
// From the sketch complements_merged.
NOINLINE uint64_t bit_rules_61718629(uint64_t x, uint64_t y) {
  int32_t t = ~(uint16_t)x;
  return ~(t | y);
}
static const uint64_t bit_rules_61718629_inputs[] = {
    0, 0, 0, 1,
    40676, 0, 0xd66cc8d6060b9ee4, 0x8000000000000000,
    1, 0, 105, 106,
    9, 0, 0xea2e1b0b6742870d, -106,
    0, 0, 104, 105,
    65533, 0, 0x7fffffffffffffff, 2,
    0, 0, 0x8000000000000000, -1,
    65534, 0, -1, 1,
    0, 0, -104, 0x7fffffffffffffff,
    0, 0, -105, -105,
    104, 0, 104, -106,
    64260, 0, 0x7bcb596a68c7fb6c, 106,
};
#endif

#if defined ALL
// From the sketch complements_of_two_widths.
NOINLINE uint64_t bit_rules_14609815(uint64_t x, int32_t y) {
  return ~x ^ (uint64_t)~y;
}
static const uint64_t bit_rules_14609815_inputs[] = {
    0x80000000648a1bbc, 0, 0x7fffffffffffffff, 0xffffffff9b75e443,
    0xffffffff9b75e445, 0, 1, 0xffffffff9b75e444,
    0, 0, 0, 0,
    0x800000007ffffffe, 0, 0x8000000000000000, 0x7ffffffe,
    0xca245736e48a1bbc, 0, 0xca2457369b75e443, 0x7fffffff,
    -4, 0, -1, 3,
    0x61a7ade8, 0, -2, 0xffffffff9e585216,
    0xffffffff9b75e446, 0, 2, 0xffffffff9b75e444,
    0x35dba8c900000007, 0, 0xca2457369b75e444, 0xffffffff9b75e443,
    0xffffffff9b75e447, 0, 3, 0xffffffff9b75e444,
    0x35dba8c900000007, 0, 0xca2457369b75e443, 0xffffffff9b75e444,
    0x648a1bba, 0, -1, 0xffffffff9b75e445,
};
#endif

#if defined ALL
// From the sketch complements_of_two_widths.
NOINLINE uint64_t bit_rules_3302501(uint64_t x, uint32_t y) {
  return ~x ^ (uint64_t)~y;
}
static const uint64_t bit_rules_3302501_inputs[] = {
    0x80000000648a1bbc, 0, 0x7fffffffffffffff, 0x9b75e443,
    0xffffffff9b75e445, 0, 1, 0x9b75e444,
    0x7ffffffffffffffe, 0, 0x8000000000000000, 0xfffffffe,
    0x35dba8c99b75e447, 0, 0xca2457369b75e443, 4,
    0xffffffff00000000, 0, 0, 0,
    0xfffffffc, 0, -1, 3,
    0xffffffff9b75e446, 0, 2, 0x9b75e444,
    0x61a7ade8, 0, -2, 0x9e585216,
    0x35dba8c9e48a1bbc, 0, 0xca2457369b75e443, 0x7fffffff,
    0x35dba8c900000007, 0, 0xca2457369b75e444, 0x9b75e443,
    0xffffffff9b75e447, 0, 3, 0x9b75e444,
    0x35dba8c900000007, 0, 0xca2457369b75e443, 0x9b75e444,
};
#endif

#if defined ALL
// From the sketch complements_of_two_widths.
NOINLINE uint64_t bit_rules_57166779(uint64_t x, uint32_t y) {
  return (uint64_t)~y ^ ~x;
}
static const uint64_t bit_rules_57166779_inputs[] = {
    0xffffffff3ffffff6, 0, 9, 0x3fffffff,
    0x80000000, 0, 0xffffffffc0000000, 0x40000000,
    0, 0, -1, 0xffffffff,
    0x37c15ef674e0322d, 0, 0xc83ea10974e0322d, 0,
    0xabefbd5600000003, 0, 0x541042a9e2aa58e2, 0xe2aa58e1,
    -6, 0, 4, 0xfffffffe,
    0xffffffff00000003, 0, 0, 3,
    0x7fffffff4627e943, 0, 0x8000000000000000, 0x4627e943,
    0xffffffff80000005, 0, 5, 0x80000000,
    0xffffffffc0000008, 0, 8, 0xc0000000,
    -1, 0, 0x40000000, 0xbfffffff,
    0xf4515f9100000000, 0, 0xbaea06eb411ccaf, 0xb411ccaf,
};
#endif

#if defined ALL
// From the sketch complements_of_two_widths.
NOINLINE uint64_t bit_rules_64632500(uint64_t x, uint32_t y) {
  return ~x & (uint64_t)~y;
}
static const uint64_t bit_rules_64632500_inputs[] = {
    0, 0, 0x7fffffffffffffff, 0x9b75e443,
    0x648a1bba, 0, 1, 0x9b75e444,
    0xffffffff, 0, 0, 0,
    1, 0, 0x8000000000000000, 0xfffffffe,
    0x648a1bbb, 0, 0xca2457369b75e444, 4,
    0, 0, 0xca2457369b75e443, 0x7fffffff,
    0, 0, -1, 3,
    0x648a1bb9, 0, 2, 0x9b75e444,
    1, 0, -2, 0x9e585216,
    0x648a1bb8, 0, 3, 0x9b75e444,
    0x648a1bb8, 0, 0xca2457369b75e443, 0x9b75e444,
    0, 0, -1, 0x9b75e445,
};
#endif

#if defined ALL
// From the sketch complements_of_two_widths.
NOINLINE uint64_t bit_rules_87047458(uint64_t x, uint32_t y) {
  return ~x | (uint64_t)~y;
}
static const uint64_t bit_rules_87047458_inputs[] = {
    0x80000000648a1bbc, 0, 0x7fffffffffffffff, 0x9b75e443,
    -1, 0, 1, 0x9b75e444,
    0x7fffffffffffffff, 0, 0x8000000000000000, 0xfffffffe,
    0x35dba8c9fffffffb, 0, 0xca2457369b75e444, 4,
    0x35dba8c9e48a1bbc, 0, 0xca2457369b75e443, 0x7fffffff,
    -1, 0, 0, 0,
    0xfffffffc, 0, -1, 3,
    -1, 0, 2, 0x9b75e444,
    0xca2457369b75e443, 0, 0x35dba8c9648a1bbd, 0x648a1bbe,
    0x61a7ade9, 0, -2, 0x9e585216,
    0x35dba8c9648a1bbf, 0, 0xca2457369b75e443, 0x9b75e444,
    0x648a1bba, 0, -1, 0x9b75e445,
};
#endif

#if defined ALL
// From the sketch constants_merged.
NOINLINE int64_t bit_rules_18211455(int64_t x) {
  int64_t a = x;
  int64_t b = a & 60;
  int64_t t = b | 768;
  return t;
}
static const uint64_t bit_rules_18211455_inputs[] = {
    772, 0, 6,
    768, 0, 0x8000000000000000,
    828, 0, 0x7fffffffffffffff,
    828, 0, -2,
    768, 0, 1,
    824, 0, 46139,
    768, 0, 0,
    828, 0, -1,
    828, 0, 0xecbf7e3221f6d27f,
    828, 0, 0x7ffffffffffffffe,
    828, 0, 46140,
    768, 0, 2,
};
#endif

#if defined ALL
// From the sketch constants_merged.
NOINLINE int32_t bit_rules_56001221(int32_t x) {
  int32_t a = x & 15;
  int32_t b = a | 60;
  int32_t t = b ^ 17;
  return t;
}
static const uint64_t bit_rules_56001221_inputs[] = {
    45, 0, 16,
    46, 0, -1,
    44, 0, 1,
    47, 0, -65534,
    46, 0, 3,
    46, 0, 0x7fffffff,
    44, 0, -3,
    45, 0, 0,
    45, 0, 0xffffffff80000000,
    45, 0, 3600,
    47, 0, 2,
    45, 0, -3600,
};
#endif

#if defined ALL
// From the sketch count_with_clear_low_bits.
NOINLINE uint64_t bit_rules_19306832(uint64_t x, int32_t n) {
  int32_t t = n & -64;
  int32_t k = t;
  return x >> k;
}
static const uint64_t bit_rules_19306832_inputs[] = {
    1, 0, 1, 48,
    0x564c246370ef9f83, 0, 0x564c246370ef9f83, 0,
    -2, 0, -2, 31,
    0x8000000000000000, 0, 0x8000000000000000, 32,
    0xa9b3db9c8f10607b, 0, 0xa9b3db9c8f10607b, 8,
    8, 0, 8, 16,
    0, 0, 0, 16,
    0x564c246370ef9f83, 0, 0x564c246370ef9f83, 8,
    0x4b7202d9d9c9f5, 0, 0x4b7202d9d9c9f5, 31,
    0x8000000000000000, 0, 0x8000000000000000, 8,
    -2, 0, -2, 0,
    5, 0, 5, 31,
};
#endif

#if defined ALL
// From the sketch count_with_clear_low_bits.
NOINLINE uint32_t bit_rules_65782762(uint32_t x, int32_t n) {
  int32_t k = n & -16;
  uint32_t t = x >> k;
  return t;
}
static const uint64_t bit_rules_65782762_inputs[] = {
    0x7fffffff, 0, 0x7fffffff, 8,
    32768, 0, 0x80000001, 31,
    17, 0, 17, 0,
    0, 0, 0, 16,
    1, 0, 1, 8,
    0xfffffff0, 0, 0xfffffff0, 8,
    0xfffffff1, 0, 0xfffffff1, 0,
    0, 0, 4, 31,
    32768, 0, 0x80000000, 31,
    0, 0, 9, 31,
    0, 0, 16, 31,
    16, 0, 16, 0,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint64_t bit_rules_10814846(int8_t x, int8_t y) {
  int8_t a = x & -16;
  uint64_t t = (uint64_t)a;
  int32_t t2 = y & 15;
  uint64_t t3 = (uint64_t)t2;
  uint64_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_10814846_inputs[] = {
    112, 0, 127, -128,
    13, 0, 0, 93,
    -127, 0, -127, -127,
    -76, 0, -72, 4,
    1, 0, 4, 1,
    0, 0, 9, -16,
    -1, 0, -2, -1,
    -113, 0, -128, 127,
    -1, 0, -1, 15,
    -32, 0, -31, 0,
    14, 0, 1, -2,
    31, 0, 28, -1,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint64_t bit_rules_5243918(int8_t x, int8_t y) {
  int8_t a = x & -16;
  uint64_t t = (uint64_t)a;
  int64_t t2 = y & 0x100000007ll;
  uint64_t t3 = (uint64_t)t2;
  uint64_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_5243918_inputs[] = {
    0x100000070, 0, 127, -128,
    0xffffff81, 0, -127, -127,
    1, 0, 3, 89,
    -128, 0, -127, 0,
    -89, 0, -94, 127,
    0, 0, 3, 88,
    1, 0, 4, 1,
    0xfffffff7, 0, -2, -1,
    0x100000076, 0, 127, -50,
    5, 0, 0, 93,
    -9, 0, -1, 15,
    -123, 0, -128, 5,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint8_t bit_rules_55134567(int8_t x, int8_t y) {
  int8_t a = x & -16;
  uint8_t t = (uint8_t)a;
  int32_t t2 = y & 15;
  uint8_t t3 = (uint8_t)t2;
  int32_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_55134567_inputs[] = {
    112, 0, 127, -128,
    13, 0, 0, 93,
    129, 0, -127, -127,
    180, 0, -72, 4,
    1, 0, 4, 1,
    0, 0, 9, -16,
    15, 0, 1, -1,
    143, 0, -128, 127,
    255, 0, -1, 15,
    224, 0, -31, 0,
    31, 0, 28, -1,
    255, 0, -2, -1,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint8_t bit_rules_56137320(int8_t x, int64_t y) {
  int8_t a = x & -16;
  uint8_t t = (uint8_t)a;
  int64_t t2 = y & 15;
  uint8_t t3 = (uint8_t)t2;
  int32_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_56137320_inputs[] = {
    112, 0, 127, 128,
    15, 0, 5, 32767,
    129, 0, -127, -127,
    190, 0, -68, 0xcd89957276aa74be,
    0, 0, 12, 0x7fffffe0,
    1, 0, 3, -127,
    255, 0, -1, -1,
    14, 0, 1, -2,
    112, 0, 126, 0x8000000000000000,
    131, 0, -128, 3,
    127, 0, 126, 0x7fffffffffffffff,
    14, 0, 0, 126,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint8_t bit_rules_59871044(int8_t x, int8_t y) {
  int8_t a = x & 120;
  uint8_t t = (uint8_t)a;
  int32_t t2 = y & 15;
  uint8_t t3 = (uint8_t)t2;
  int32_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_59871044_inputs[] = {
    120, 0, 127, -128,
    1, 0, -127, -127,
    13, 0, 0, 93,
    16, 0, 9, 8,
    0, 0, -128, 0,
    31, 0, -108, -1,
    1, 0, 4, 1,
    127, 0, -1, -121,
    103, 0, 89, 127,
    8, 0, 1, 8,
    128, 0, 126, -24,
    135, 0, -2, -1,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint8_t bit_rules_61433429(int8_t x, int8_t y) {
  int8_t a = x & -16;
  uint8_t t = (uint8_t)a;
  int64_t t2 = y & 0x100000007ll;
  uint8_t t3 = (uint8_t)t2;
  int32_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_61433429_inputs[] = {
    112, 0, 127, -128,
    5, 0, 0, 93,
    1, 0, 4, 1,
    180, 0, -72, 4,
    128, 0, -127, 0,
    0, 0, 9, -112,
    241, 0, -1, -127,
    135, 0, -128, 127,
    247, 0, -2, -1,
    129, 0, -127, -127,
    113, 0, 127, 9,
    118, 0, 126, 126,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE int64_t bit_rules_69489501(int8_t x, int8_t y) {
  int8_t a = x & -16;
  int64_t t = (int64_t)a;
  int32_t t2 = y & 15;
  int64_t t3 = (int64_t)t2;
  int64_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_69489501_inputs[] = {
    112, 0, 127, -128,
    -127, 0, -127, -127,
    13, 0, 0, 93,
    -76, 0, -72, 4,
    1, 0, 4, 1,
    0, 0, 9, -16,
    -1, 0, -2, -1,
    -113, 0, -128, 127,
    -1, 0, -1, 15,
    -32, 0, -31, 0,
    14, 0, 1, -2,
    31, 0, 28, -1,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint8_t bit_rules_73987907(int8_t x, int8_t y) {
  int8_t a = x & -16;
  uint8_t t = (uint8_t)a;
  int32_t t2 = y & -128;
  uint8_t t3 = (uint8_t)t2;
  int32_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_73987907_inputs[] = {
    176, 0, 58, -128,
    0, 0, 0, 93,
    48, 0, -75, -74,
    0, 0, -128, -127,
    176, 0, -72, 4,
    112, 0, 127, 127,
    208, 0, 85, -128,
    240, 0, -1, 16,
    0, 0, 4, 1,
    0, 0, 1, 4,
    0, 0, 4, 0,
    0, 0, 14, 14,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint8_t bit_rules_74629202(int8_t x, int8_t y) {
  int8_t a = x & 112;
  uint8_t t = (uint8_t)a;
  int32_t t2 = y & 15;
  uint8_t t3 = (uint8_t)t2;
  int32_t t4 = t + t3;
  return t4;
}
static const uint64_t bit_rules_74629202_inputs[] = {
    112, 0, 127, -128,
    1, 0, -127, -127,
    13, 0, 0, 93,
    126, 0, 126, 126,
    0, 0, 1, -112,
    31, 0, -100, -1,
    95, 0, 89, 127,
    0, 0, -128, 0,
    127, 0, -1, -113,
    1, 0, 4, 1,
    127, 0, -2, -1,
    121, 0, 127, 9,
};
#endif

#if defined ALL
// From the sketch disjoint_masks_added.
NOINLINE uint16_t bit_rules_90186993(int16_t x, int16_t y) {
  int32_t t = x & -16;
  int16_t a = t;
  uint16_t t2 = (uint16_t)x;
  return t2 ^ (uint16_t)(y & 15);
}
static const uint64_t bit_rules_90186993_inputs[] = {
    32783, 0, -32768, 15,
    224, 0, 224, 0,
    14, 0, 15, -32767,
    65523, 0, -15, 226,
    15, 0, 0, 32767,
    65520, 0, -1, -1,
    49472, 0, -16056, -16056,
    14, 0, 1, 15,
    32752, 0, 32767, 32767,
    65535, 0, -1, -32768,
    65520, 0, -15, 1,
    65534, 0, -1, -32767,
};
#endif

#if defined __GNUC__
// From the sketch first_set_compared.
NOINLINE int32_t bit_rules_19156167(uint32_t x, int32_t n) {
  uint32_t a = x << n << 0;
  return __builtin_ffs(a) == 3;
}
static const uint64_t bit_rules_19156167_inputs[] = {
    0, 0, 3, 30,
    0, 0, 0, 31,
    0, 0, 8, 0,
    0, 0, 0xf552fe45, 0,
    0, 0, 1, 31,
    0, 0, 0x7fffffff, 1,
    1, 0, 1, 2,
    0, 0, 0xffffffff, 30,
    0, 0, 0xfffffff4, 30,
    0, 0, 0x80000000, 1,
    0, 0, 0, 2,
    0, 0, 4, 31,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch first_set_compared.
NOINLINE int32_t bit_rules_95358461(uint32_t x, int32_t n) {
  uint32_t a = x << n << 0;
  return __builtin_ffs(a) != 0;
}
static const uint64_t bit_rules_95358461_inputs[] = {
    0, 0, 0, 3,
    1, 0, 4, 2,
    1, 0, 0xffffffff, 0,
    1, 0, 0xe99f3c63, 1,
    1, 0, 0x13431477, 0,
    1, 0, 1, 31,
    1, 0, 0x93431475, 0,
    1, 0, 0xfffffffe, 1,
    0, 0, 0x80000000, 31,
    1, 0, 0x7fffffff, 3,
    1, 0, 0x1660c39c, 0,
    1, 0, 1, 3,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch first_set_of_nonzero.
NOINLINE int32_t bit_rules_36101701(uint32_t x) {
  return __builtin_ffs(x | 64);
}
static const uint64_t bit_rules_36101701_inputs[] = {
    1, 0, 0xffffffff,
    7, 0, 0x80000000,
    2, 0, 6,
    1, 0, 3,
    1, 0, 0x7fffffff,
    1, 0, 0xfffff001,
    7, 0, 0xffffffc0,
    7, 0, 0,
    1, 0, 1,
    1, 0, 4159,
    2, 0, 10,
    1, 0, 5,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch first_set_of_nonzero.
NOINLINE int32_t bit_rules_76529279(int64_t x) {
  return __builtin_ffsll(x & 64);
}
static const uint64_t bit_rules_76529279_inputs[] = {
    0, 0, 1,
    7, 0, 0x7ffffffffffffffe,
    0, 0, 0,
    0, 0, 4097,
    7, 0, -2,
    0, 0, 0x8000000000000000,
    0, 0, 0x8000000000000001,
    7, 0, 0x7fffffffffffffff,
    7, 0, -1,
    0, 0, 8,
    0, 0, 4159,
    0, 0, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch first_set_of_nonzero.
NOINLINE int32_t bit_rules_78046428(int32_t x) {
  return __builtin_ffs(x + 1);
}
static const uint64_t bit_rules_78046428_inputs[] = {
    1, 0, 2,
    3, 0, 3,
    0, 0, -1,
    2, 0, 1,
    1, 0, 0,
    1, 0, 0xfffffffffd1cceba,
    2, 0, 0xffffffffee829d81,
    1, 0, 0x7ffffffe,
    1, 0, 0xffffffff80000000,
    1, 0, -2,
    1, 0, 0xffffffffef1f344a,
    1, 0, 8,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch leading_zeros_compared.
NOINLINE int32_t bit_rules_52339817(uint32_t x) {
  int32_t t = __builtin_clz(x << 0) != 31;
  return t;
}
static const uint64_t bit_rules_52339817_inputs[] = {
    1, 0, 3,
    0, 0, 1,
    1, 0, 0xffffffff,
    1, 0, 0x7fffffff,
    1, 0, 0x80000000,
    1, 0, 2,
    1, 0, 255,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch leading_zeros_compared.
NOINLINE int32_t bit_rules_60194890(uint32_t x) {
  return __builtin_clz(x) <= 0;
}
static const uint64_t bit_rules_60194890_inputs[] = {
    0, 0, 0x7fffffff,
    1, 0, 0xffffffff,
    0, 0, 2,
    0, 0, 1,
    0, 0, 255,
    1, 0, 0x80000000,
    0, 0, 3,
};
#endif

#if defined __GNUC__
// From the sketch leading_zeros_compared.
NOINLINE int32_t bit_rules_74672240(uint32_t x) {
  int32_t t = __builtin_clz(x) != 0;
  return t;
}
static const uint64_t bit_rules_74672240_inputs[] = {
    1, 0, 255,
    0, 0, 0xffffffff,
    1, 0, 0x7fffffff,
    1, 0, 1,
    1, 0, 2,
    0, 0, 0x80000000,
    1, 0, 3,
};
#endif

#if defined ALL
// From the sketch low_bits_shifted_out.
NOINLINE uint32_t bit_rules_103779(uint32_t x) {
  uint32_t t = x >> 3;
  int8_t a = t;
  return (uint32_t)a << 3;
}
static const uint64_t bit_rules_103779_inputs[] = {
    0xfffffff8, 0, 0x7fffffff,
    0, 0, 2,
    8, 0, 9,
    0xfffffff0, 0, 0xfffffff4,
    904, 0, 0xdd633389,
    0xffffff98, 0, 0x8837f9d,
    304, 0, 0xf6632131,
    0, 0, 0x80000000,
    0, 0, 0,
    0xfffffff8, 0, 0xffffffff,
    0, 0, 1,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch low_bits_shifted_out.
NOINLINE uint32_t bit_rules_13437776(uint32_t x) {
  uint32_t t = x >> 3;
  uint32_t a = t;
  return (uint32_t)a << 3;
}
static const uint64_t bit_rules_13437776_inputs[] = {
    0x7ffffff8, 0, 0x7fffffff,
    0, 0, 2,
    0x80000000, 0, 0x80000000,
    8, 0, 9,
    0xfffffff8, 0, 0xfffffffe,
    0, 0, 0,
    0xfffffff8, 0, 0xffffffff,
    0, 0, 1,
    0xdd633388, 0, 0xdd633389,
    0, 0, 4,
    8, 0, 10,
    0x8837f98, 0, 0x8837f9d,
};
#endif

#if defined ALL
// From the sketch low_bits_shifted_out.
NOINLINE uint64_t bit_rules_42495942(uint64_t x) {
  uint64_t a = x >> 3;
  return (uint64_t)a << 3;
}
static const uint64_t bit_rules_42495942_inputs[] = {
    160, 0, 164,
    -8, 0, -3,
    0, 0, 3,
    8, 0, 11,
    0x8000000000000000, 0, 0x8000000000000000,
    0x7ffffffffffffff8, 0, 0x7fffffffffffffff,
    -8, 0, -2,
    0, 0, 1,
    0, 0, 0,
    -8, 0, -1,
    160, 0, 163,
    8, 0, 8,
};
#endif

// From the sketch low_bits_shifted_out.
NOINLINE uint32_t bit_rules_47842505(uint32_t x) {
  uint32_t t = x >> 3;
  uint16_t a = t;
  return (uint32_t)a << 3;
}
static const uint64_t bit_rules_47842505_inputs[] = {
    0x7fff8, 0, 0x7fffffff,
    0, 0, 2,
    8, 0, 9,
    0x7fff0, 0, 0xfffffff4,
    0x33388, 0, 0xdd633389,
    0, 0, 0x80000000,
    0, 0, 0,
    0x7fff8, 0, 0xffffffff,
    0, 0, 1,
    0x64c48, 0, 0x2e864c4b,
    0x32130, 0, 0xf6632131,
    0, 0, 4,
};

#if defined ALL
// From the sketch low_bits_shifted_out.
NOINLINE uint64_t bit_rules_60755827(uint32_t x) {
  uint32_t t = x >> 3;
  uint32_t a = t;
  return (uint64_t)a << 3;
}
static const uint64_t bit_rules_60755827_inputs[] = {
    0x7ffffff8, 0, 0x7fffffff,
    0, 0, 2,
    0x80000000, 0, 0x80000000,
    8, 0, 9,
    0, 0, 0,
    0xfffffff8, 0, 0xfffffffe,
    0xfffffff8, 0, 0xffffffff,
    0, 0, 1,
    0xdd633388, 0, 0xdd633389,
    0, 0, 4,
    8, 0, 10,
    0x8837f98, 0, 0x8837f9d,
};
#endif

#if defined ALL
// From the sketch low_bits_shifted_out.
NOINLINE uint32_t bit_rules_60790250(uint32_t x) {
  uint32_t t = x >> 3;
  int32_t a = t;
  return (uint32_t)a << 3;
}
static const uint64_t bit_rules_60790250_inputs[] = {
    0x7ffffff8, 0, 0x7fffffff,
    0, 0, 2,
    0x80000000, 0, 0x80000000,
    8, 0, 9,
    0xfffffff8, 0, 0xfffffffe,
    0, 0, 0,
    0xfffffff8, 0, 0xffffffff,
    0, 0, 1,
    0xdd633388, 0, 0xdd633389,
    0, 0, 4,
    8, 0, 10,
    0x8837f98, 0, 0x8837f9d,
};
#endif

#if defined ALL
// From the sketch low_bits_shifted_out.
NOINLINE uint32_t bit_rules_71497716(uint32_t x) {
  uint32_t t = x >> 3;
  uint32_t a = t;
  return (uint32_t)a << 2;
}
static const uint64_t bit_rules_71497716_inputs[] = {
    0, 0, 7,
    0x7bbe4030, 0, 0xf77c8063,
    0x7ffffffc, 0, 0xffffffff,
    4, 0, 8,
    0, 0, 1,
    0, 0, 0,
    0x57d5c1d4, 0, 0xafab83aa,
    0x3ffffffc, 0, 0x7fffffff,
    0x40000000, 0, 0x80000000,
    0, 0, 3,
    0x441bfcc, 0, 0x8837f9c,
    0x7fba3c78, 0, 0xff7478f1,
};
#endif

#if defined ALL
// From the sketch low_mask_by_shift.
NOINLINE int32_t bit_rules_36378119(int32_t x, int32_t n) {
  return x & (1 * n - 1);
}
static const uint64_t bit_rules_36378119_inputs[] = {
    2, 0, 3, 31,
    0, 0, 4, 1,
    0xffffffff80000003, 0, 0xffffffff80000003, 0,
    1, 0, 1, 30,
    0, 0, 0xffffffffa736d540, 30,
    5, 0, 5, 30,
    0, 0, 0xffffffff80000000, 1,
    0, 0, 0, 30,
    4, 0, -1, 5,
    4, 0, 0x7fffffff, 5,
    0, 0, 2, 30,
    0, 0, 0xffffffff80000001, 31,
};
#endif

#if defined ALL
// From the sketch low_mask_by_shift.
NOINLINE uint32_t bit_rules_64742834(uint32_t x, int32_t n) {
  return x & ((1u << n) - 2);
}
static const uint64_t bit_rules_64742834_inputs[] = {
    0, 0, 65536, 5,
    0xfffffffe, 0, 0xfffffffe, 0,
    0, 0, 0x80000000, 1,
    65534, 0, 65535, 30,
    0, 0, 0, 31,
    1, 0, 1, 0,
    0xfffffffd, 0, 0xfffffffd, 0,
    30, 0, 0x7fffffff, 5,
    5, 0, 5, 0,
    0, 0, 0xffffffff, 1,
    2, 0, 2, 0,
    0, 0, 8, 1,
};
#endif

#if defined ALL
// From the sketch low_mask_by_shift.
NOINLINE uint64_t bit_rules_78509501(uint64_t x, int32_t n) {
  return x & ((1ull << n) - 1);
}
static const uint64_t bit_rules_78509501_inputs[] = {
    1, 0, 65535, 1,
    0, 0, -2, 0,
    4, 0, 4, 31,
    0x3fffffff, 0, -1, 30,
    1, 0, 1, 31,
    0, 0, 0, 1,
    0, 0, 0x8000000000000000, 31,
    1, 0, 0x7fffffffffffffff, 1,
    1, 0, -3, 1,
    0x5eb2ba00, 0, 0xd8b747d25eb2ba00, 31,
    0, 0, -1, 0,
    5, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch low_mask_by_shift.
NOINLINE uint64_t bit_rules_81624100(uint64_t x, int32_t n) {
  return x & ((2ull << n) - 1);
}
static const uint64_t bit_rules_81624100_inputs[] = {
    0, 0, 0x8000000000000000, 5,
    1, 0, 65537, 0,
    0x7fffffff, 0, -1, 30,
    2, 0, -2, 1,
    6, 0, 6, 31,
    1, 0, 1, 30,
    1, 0, -3, 1,
    0, 0, 0, 31,
    63, 0, 0x7fffffffffffffff, 5,
    0xffffffff, 0, -1, 31,
    0, 0, 4, 1,
    65535, 0, 65535, 30,
};
#endif

#if defined ALL
// From the sketch lowest_bit_of_shifted_constant.
NOINLINE int64_t bit_rules_15023278(int32_t n) {
  return (6ll >> n) & 1;
}
static const uint64_t bit_rules_15023278_inputs[] = {
    0, 0, 5,
    1, 0, 2,
    0, 0, 0,
    1, 0, 1,
};
#endif

#if defined ALL
// From the sketch lowest_bit_of_shifted_constant.
NOINLINE uint32_t bit_rules_40845880(int32_t n) {
  return (5u << n) & 2;
}
static const uint64_t bit_rules_40845880_inputs[] = {
    0, 0, 5,
    2, 0, 1,
    0, 0, 0,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch lowest_bit_of_shifted_constant.
NOINLINE uint32_t bit_rules_49098295(int32_t n) {
  return 5u << n;
}
static const uint64_t bit_rules_49098295_inputs[] = {
    160, 0, 5,
    5, 0, 0,
    10, 0, 1,
    20, 0, 2,
};
#endif

#if defined ALL
// From the sketch lowest_bit_of_shifted_constant.
NOINLINE int32_t bit_rules_65017741(int32_t n) {
  return (7 << n) & 1;
}
static const uint64_t bit_rules_65017741_inputs[] = {
    0, 0, 5,
    1, 0, 0,
    0, 0, 2,
    0, 0, 1,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE int64_t bit_rules_17055504(int32_t x) {
  int64_t a = x;
  int64_t s = a >> 8;
  int64_t t = (int64_t)s & 240ll;
  return t;
}
static const uint64_t bit_rules_17055504_inputs[] = {
    0, 0, 1,
    240, 0, -256,
    0, 0, 0xffffffff80000001,
    0, 0, 256,
    208, 0, 0x290ad0b1,
    0, 0, 1928,
    48, 0, 0xffffffffbca331d4,
    0, 0, 0,
    240, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 3,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE int32_t bit_rules_29511455(uint32_t x) {
  int32_t a = x;
  int32_t s = a >> 24;
  return (int32_t)s & 240;
}
static const uint64_t bit_rules_29511455_inputs[] = {
    240, 0, 0xffffffff,
    0, 0, 240,
    144, 0, 0x99b09537,
    112, 0, 0x7fffffff,
    0, 0, 0x4a56e43,
    208, 0, 0xd64ed80a,
    0, 0, 0,
    0, 0, 1,
    0, 0, 2,
    0, 0, 25,
    240, 0, 0xffffff11,
    240, 0, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE int32_t bit_rules_51458235(int32_t x) {
  int32_t a = x;
  int32_t s = a >> 8;
  int32_t t = (int32_t)s & 255;
  return t;
}
static const uint64_t bit_rules_51458235_inputs[] = {
    0, 0, 1,
    1, 0, 256,
    255, 0, -256,
    248, 0, -2047,
    208, 0, 0x290ad0b1,
    7, 0, 2040,
    49, 0, 0xffffffffbca331d4,
    0, 0, 0,
    255, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 0xffffffff80000001,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE uint16_t bit_rules_58007210(int32_t x) {
  int32_t a = x;
  int32_t s = a >> 8;
  uint16_t t = (uint16_t)240;
  return (uint16_t)s & t;
}
static const uint64_t bit_rules_58007210_inputs[] = {
    0, 0, 1919,
    240, 0, -8,
    0, 0, 64,
    32, 0, 0xffffffffb7462839,
    112, 0, 0x67e272ee,
    48, 0, 0xffffffffbca331d4,
    0, 0, 0xffffffff80000000,
    240, 0, 0x7fffffff,
    240, 0, -1,
    0, 0, 0,
    0, 0, 63,
    0, 0, 2158,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE int32_t bit_rules_65586859(int32_t x) {
  int32_t a = x;
  int32_t s = a >> 8;
  int32_t t = (int32_t)s & 0xff00;
  return t;
}
static const uint64_t bit_rules_65586859_inputs[] = {
    0, 0, 1,
    65280, 0, -256,
    0, 0, 0xffffffff80000001,
    0, 0, 256,
    2560, 0, 0x290ad0b1,
    63488, 0, 0xfffffffffff807f9,
    0, 0, 65281,
    0, 0, 0,
    65280, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 3,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE uint32_t bit_rules_66563379(int32_t x) {
  uint32_t a = x;
  uint32_t s = a >> 8;
  uint32_t t = (uint32_t)s & 240u;
  return t;
}
static const uint64_t bit_rules_66563379_inputs[] = {
    0, 0, 1,
    240, 0, -256,
    0, 0, 0xffffffff80000001,
    0, 0, 256,
    0, 0, 3,
    0, 0, 0,
    240, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 9,
    0, 0, 255,
    0, 0, 8,
    240, 0, -1927,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE int32_t bit_rules_68863789(int32_t x) {
  int32_t a = x;
  int32_t s = a >> 8;
  int32_t t = (int32_t)s & 4095;
  return t;
}
static const uint64_t bit_rules_68863789_inputs[] = {
    0, 0, 1,
    1, 0, 256,
    4095, 0, -256,
    3968, 0, -32767,
    2768, 0, 0x290ad0b1,
    127, 0, 32760,
    817, 0, 0xffffffffbca331d4,
    0, 0, 0,
    4095, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 0xffffffff80000001,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE uint64_t bit_rules_71620412(int32_t x) {
  int32_t a = x;
  int32_t s = a >> 8;
  uint64_t t = (uint64_t)s & 240ull;
  return t;
}
static const uint64_t bit_rules_71620412_inputs[] = {
    0, 0, 1,
    240, 0, -256,
    0, 0, 0xffffffff80000001,
    0, 0, 256,
    208, 0, 0x290ad0b1,
    0, 0, 1928,
    48, 0, 0xffffffffbca331d4,
    0, 0, 0,
    240, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 3,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE int64_t bit_rules_7728687(int32_t x) {
  int64_t a = x;
  int64_t s = a >> 8;
  int64_t t = (int64_t)s & 0xffffffll;
  return t;
}
static const uint64_t bit_rules_7728687_inputs[] = {
    0, 0, 1,
    0x800000, 0, 0xffffffff80000001,
    1, 0, 256,
    0xffffff, 0, -256,
    0x290ad0, 0, 0x290ad0b1,
    0x7ffff, 0, 0x7fffff8,
    0xbca331, 0, 0xffffffffbca331d4,
    0, 0, 0,
    0xffffff, 0, -1,
    0x800000, 0, 0xffffffff80000000,
    0, 0, 3,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE int32_t bit_rules_80910345(int32_t x) {
  int32_t a = x;
  int32_t s = a >> 8;
  int32_t t = (int32_t)s & 240;
  return t;
}
static const uint64_t bit_rules_80910345_inputs[] = {
    0, 0, 1,
    240, 0, -256,
    0, 0, 0xffffffff80000001,
    0, 0, 256,
    208, 0, 0x290ad0b1,
    0, 0, 1928,
    48, 0, 0xffffffffbca331d4,
    0, 0, 0,
    240, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 3,
    0, 0, 9,
};
#endif

#if defined ALL
// From the sketch mask_after_shift.
NOINLINE uint64_t bit_rules_90120198(int32_t x) {
  uint64_t a = x;
  uint64_t s = a >> 8;
  uint64_t t = (uint64_t)s & 240ull;
  return t;
}
static const uint64_t bit_rules_90120198_inputs[] = {
    0, 0, 1,
    240, 0, -256,
    0, 0, 0xffffffff80000001,
    0, 0, 256,
    0, 0, 3,
    0, 0, 0,
    240, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 9,
    0, 0, 255,
    0, 0, 8,
    240, 0, -1927,
};
#endif

#if defined ALL
// From the sketch mask_inside_masked_sum.
NOINLINE uint32_t bit_rules_51693139(uint32_t x, uint32_t y) {
  uint32_t a = x | 256;
  return -a & 255;
}
static const uint64_t bit_rules_51693139_inputs[] = {
    0, 0, 0x80000000, 0xfffffffe,
    1, 0, 0x7fffffff, 0x80000000,
    248, 0, 8, 0xfffeff01,
    255, 0, 1, 0xfffffffd,
    1, 0, 0xffffffff, 65790,
    58, 0, 0xf81209c6, 0,
    1, 0, 255, 9,
    0, 0, 0, 0xfffeff02,
    2, 0, 0xfffffffe, 257,
    2, 0, 0xfffffffe, 0,
    252, 0, 0xe13bf404, 0xc83cbbb3,
    1, 0, 0x7fffffff, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch mask_inside_masked_sum.
NOINLINE int32_t bit_rules_95060554(int32_t x, int32_t y) {
  int32_t a = x | 256;
  return (y + 528) & 254;
}
static const uint64_t bit_rules_95060554_inputs[] = {
    22, 0, 6, 7,
    0, 0, 0x7fffffff, -527,
    32, 0, -256, 0x21210,
    16, 0, 527, 0xffffffff80000000,
    16, 0, 0xffffffff80000001, 0xffffffff80000001,
    16, 0, 0, 0,
    18, 0, 0xffffffff80000000, -254,
    32, 0, -257, 528,
    254, 0, 1, 0x7ffffdef,
    16, 0, 0xe240702, 1,
    32, 0, 4, 529,
    30, 0, -9, 527,
};
#endif

#if defined ALL
// From the sketch mask_inside_masked_sum.
NOINLINE uint32_t bit_rules_98168553(uint32_t x, uint32_t y) {
  uint32_t a = x | 384;
  return -a & 255;
}
static const uint64_t bit_rules_98168553_inputs[] = {
    54, 0, 0x9d9cd6ca, 97921,
    127, 0, 97921, 0x1725682,
    128, 0, 0, 0,
    1, 0, 0x7fffffff, 97920,
    128, 0, 384, 0x7fffffff,
    127, 0, 1, 0x7fffffff,
    78, 0, 0xc76b1332, 0xc76b1333,
    120, 0, 8, 0xffffffff,
    6, 0, 0xbe7439fa, 0,
    128, 0, 0, 256,
    119, 0, 9, 0,
    128, 0, 384, 3,
};
#endif

#if defined ALL
// From the sketch mask_of_known_bits.
NOINLINE uint32_t bit_rules_42672042(uint32_t x, uint32_t y) {
  uint32_t a = (uint8_t)x + (y & 1);
  uint32_t t = a & 255;
  return t;
}
static const uint64_t bit_rules_42672042_inputs[] = {
    8, 0, 7, 1,
    0, 0, 0x80000000, 0x39d6031a,
    3, 0, 2, 0xffffffff,
    1, 0, 1, 0,
    255, 0, 0xfffffffe, 0x4bb20ab1,
    0, 0, 0xffffffff, 0xffffff01,
    254, 0, 0x800000fd, 1,
    1, 0, 0, 5,
    2, 0, 2, 0xfffffffe,
    255, 0, 254, 0x7fffffff,
    0, 0, 0x7fffffff, 1,
    5, 0, 5, 0x80000000,
};
#endif

#if defined ALL
// From the sketch mask_of_known_bits.
NOINLINE int32_t bit_rules_59849865(int32_t x, int32_t y) {
  int8_t t = (int8_t)x;
  int32_t a = t;
  return a & 255;
}
static const uint64_t bit_rules_59849865_inputs[] = {
    255, 0, -1, -3,
    100, 0, 0x32379b64, 0x3f27a882,
    0, 0, 0, -65278,
    1, 0, 1, 65279,
    9, 0, 9, 8,
    216, 0, 0xffffffff8572a6d8, 5,
    255, 0, 0x7fffffff, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 255,
    1, 0, 0xffffffff80000001, 0x7ffffffe,
    255, 0, -1, 2,
    0, 0, 65280, 0x24fedcd9,
    0, 0, 0, -3,
};
#endif

#if defined ALL
// From the sketch mask_of_known_bits.
NOINLINE int32_t bit_rules_75736627(int32_t x, int32_t y) {
  int32_t a = (uint8_t)x;
  return a & 255;
}
static const uint64_t bit_rules_75736627_inputs[] = {
    254, 0, -2, 65026,
    255, 0, 0x7fffffff, 0xffffffff80000001,
    0, 0, 0xffffffff80000000, 0,
    1, 0, 65025, 4,
    253, 0, -3, 0x18ab9743,
    2, 0, 2, 0xffffffff80000000,
    0, 0, 0, -2,
    255, 0, -1, 65279,
    67, 0, 0x18ab9743, 0,
    1, 0, 1, 5,
    2, 0, 65026, 0xffffffffd7a23918,
    255, 0, 0x7fffffff, 256,
};
#endif

#if defined ALL
// From the sketch mask_of_known_bits.
NOINLINE uint32_t bit_rules_82018448(uint32_t x, uint32_t y) {
  uint32_t a = (uint8_t)x;
  return a & 127;
}
static const uint64_t bit_rules_82018448_inputs[] = {
    2, 0, 2, 0x4000000,
    109, 0, 0x14ba4ced, 1,
    1, 0, 1, 0x6587f804,
    0, 0, 0x80000000, 0x7f0c8760,
    126, 0, 0xfffffffe, 126,
    127, 0, 0xffffc0ff, 4,
    127, 0, 16255, 0x7fffffff,
    9, 0, 9, 127,
    127, 0, 0xffffffff, 0x7fffffff,
    4, 0, 4, 9,
    1, 0, 0xffffff81, 126,
    0, 0, 0x4000000, 0x80000000,
};
#endif

#if defined ALL
// From the sketch masked_halves_subtracted.
NOINLINE uint64_t bit_rules_20805870(uint64_t x, uint64_t y) {
  return (x & y) - (x & ~y);
}
static const uint64_t bit_rules_20805870_inputs[] = {
    -8, 0, 8, 5,
    3, 0, 5, 6,
    0xe838adc3f702835f, 0, 0xe838adc3f702835f, -1,
    1, 0, -1, 0x8000000000000000,
    0x8000000000000000, 0, 0x8000000000000000, 0x7fffffffffffffff,
    -1, 0, 3, 0xab1eb9a7780031f1,
    -6, 0, -6, -2,
    0, 0, 0, 5,
    -11, 0, 11, 0,
    0x8000000000000013, 0, 0x7fffffffffffffff, 9,
    6, 0, -6, 4,
    1, 0, 1, 5,
};
#endif

#if defined ALL
// From the sketch masked_halves_subtracted.
NOINLINE uint64_t bit_rules_36847700(uint64_t x, uint64_t y) {
  return (x & -61) - (x & 28);
}
static const uint64_t bit_rules_36847700_inputs[] = {
    0, 0, 0, 0,
    753, 0, 785, 0,
    0x8000000000000000, 0, 0x8000000000000000, 7,
    1, 0, 1, 2,
    -26, 0, 62, 4,
    -1741, 0, -1709, -1710,
    -62, 0, -62, -61,
    -1, 0, 7, 0x8000000000000000,
    752, 0, 784, 785,
    0x7fffffffffffffa7, 0, 0x7fffffffffffffff, 0x8000000000000000,
    -89, 0, -1, -1,
    -4, 0, 4, 28,
};
#endif

#if defined ALL
// From the sketch negated_narrowed_shift.
NOINLINE int64_t bit_rules_31275503(uint64_t x) {
  uint64_t t = x >> 15;
  uint32_t t2 = (uint32_t)t;
  uint32_t t3 = -t2;
  return t3;
}
static const uint64_t bit_rules_31275503_inputs[] = {
    0, 0, 1,
    1, 0, 0x7fffffffffffffff,
    0xffff0000, 0, 0x80000000,
    0xffffffff, 0, 32768,
    0xffff0001, 0, 0x7fffffff,
    2, 0, -32769,
    0x3730a245, 0, 0x43fd6467aeddfae0,
    0, 0, 0,
    1, 0, -2,
    1, 0, -1,
    0, 0, 0x8000000000000000,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch negated_narrowed_shift.
NOINLINE int64_t bit_rules_454285(uint64_t x) {
  uint64_t t = x >> 31;
  uint32_t t2 = (uint32_t)t;
  uint32_t t3 = -t2;
  return t3;
}
static const uint64_t bit_rules_454285_inputs[] = {
    0, 0, 1,
    1, 0, 0x7fffffffffffffff,
    0xffffffff, 0, 0x80000000,
    2, 0, 0xffffffff7fffffff,
    0xb59c86ab, 0, 0x2531bcaaa7293a33,
    0x4a07aacb, 0, 0xdafc2a9afa8b55be,
    0xc5177e46, 0, 0x1d7440dd0681d0f9,
    0, 0, 0,
    1, 0, -1,
    0, 0, 0x8000000000000000,
    0, 0, 2,
    0, 0, 30,
};
#endif

#if defined ALL
// From the sketch negated_narrowed_shift.
NOINLINE int64_t bit_rules_69186681(uint64_t x) {
  return -(uint32_t)(x >> 31);
}
static const uint64_t bit_rules_69186681_inputs[] = {
    0, 0, 3,
    0x5bc2b80, 0, 0xfd21ea40115e575f,
    0x1e63ac4f, 0, 0x70ce29d8d524c8e6,
    1, 0, -2,
    0xffffffff, 0, 0x80000000,
    0xad7e7a9f, 0, 0xa940c2b090f9d6f1,
    0x8d411d42, 0, 0x395f715f137766f8,
    0, 0, 0,
    0, 0, 1,
    0, 0, 0x8000000000000000,
    1, 0, -1,
    1, 0, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t bit_rules_24709565(uint64_t x) {
  return -(int64_t)(x >> 63);
}
static const uint64_t bit_rules_24709565_inputs[] = {
    0, 0, 1,
    -1, 0, 0x8000000000000000,
    0, 0, 63,
    0, 0, 0x80000000,
    -1, 0, -2,
    -1, 0, -63,
    0, 0, 0,
    0, 0, 0x7fffffffffffffff,
    -1, 0, -1,
    0, 0, 3969,
    0, 0, 6,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t bit_rules_66669575(int64_t x) {
  return -(int64_t)(x >> 63);
}
static const uint64_t bit_rules_66669575_inputs[] = {
    0, 0, 0x7fffffffffffffff,
    1, 0, 0x8000000000000000,
    0, 0, 3,
    1, 0, -2,
    0, 0, 64,
    1, 0, 0x949665494898cc2b,
    0, 0, 0,
    0, 0, 1,
    0, 0, 63,
    0, 0, 0x7ffffffffffffffe,
    0, 0, 0x20a535b6feb3a767,
    0, 0, 3969,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE int64_t bit_rules_74666654(uint32_t x) {
  return -(int64_t)(x >> 31);
}
static const uint64_t bit_rules_74666654_inputs[] = {
    -1, 0, 0x80000000,
    0, 0, 30,
    -1, 0, 0xffffffff,
    0, 0, 961,
    0, 0, 0x7fffffff,
    -1, 0, 0xf7ddf466,
    -1, 0, 0x80000001,
    0, 0, 1,
    0, 0, 0,
    0, 0, 0x3fffffe,
    0, 0, 8,
    0, 0, 32,
};
#endif

#if defined ALL
// From the sketch negated_sign.
NOINLINE uint32_t bit_rules_90036900(uint32_t x) {
  return -(uint32_t)(x >> 30);
}
static const uint64_t bit_rules_90036900_inputs[] = {
    0, 0, 1,
    0xfffffffd, 0, 0xdbd598e4,
    0xfffffffe, 0, 0x80000000,
    0xffffffff, 0, 0x43435a01,
    0, 0, 0x28ac64fe,
    0xfffffffd, 0, 0xffffffff,
    0xfffffffd, 0, 0xfffffffd,
    0, 0, 0,
    0, 0, 5,
    0, 0, 0x3f000,
    0, 0, 901,
    0, 0, 31,
};
#endif

#if defined ALL
// From the sketch one_shifted_from_the_top.
NOINLINE int64_t bit_rules_33338699(int32_t n) {
  return 1u << (30 - n);
}
static const uint64_t bit_rules_33338699_inputs[] = {
    1, 0, 30,
    0x20000000, 0, 1,
    0x40000000, 0, 0,
    2, 0, 29,
    0x10000000, 0, 2,
};
#endif

#if defined ALL
// From the sketch one_shifted_from_the_top.
NOINLINE int64_t bit_rules_34451816(int32_t n) {
  return 3u << (31 - n);
}
static const uint64_t bit_rules_34451816_inputs[] = {
    12, 0, 29,
    0x80000000, 0, 0,
    3, 0, 31,
    6, 0, 30,
    0xc0000000, 0, 1,
    0x60000000, 0, 2,
};
#endif

#if defined ALL
// From the sketch one_shifted_from_the_top.
NOINLINE int64_t bit_rules_86538578(int32_t n) {
  return 1ull << (63 - (int8_t)n);
}
static const uint64_t bit_rules_86538578_inputs[] = {
    0x4000000000000000, 0, 1,
    0x8000000000000000, 0, 0,
    0x2000000000000000, 0, 2,
    0x100000000, 0, 31,
    0x200000000, 0, 30,
    0x400000000, 0, 29,
};
#endif

#if defined ALL
// From the sketch own_bits_subtracted.
NOINLINE uint32_t bit_rules_19726599(int32_t x, int32_t y) {
  int32_t a = x & y;
  return (uint32_t)x - (uint32_t)a;
}
static const uint64_t bit_rules_19726599_inputs[] = {
    0xfffffff2, 0, -6, 8,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
    1, 0, -1, -2,
    2, 0, 2, 1,
    0x80000000, 0, 0xffffffff80000001, 0x38354389,
    0x7ffffffa, 0, 0x7fffffff, 0xffffffff80000005,
    0, 0, 0xffffffffa1521c4b, 0xffffffffa1521c4b,
    7, 0, 7, 8,
    0, 0, 0, -2,
    0, 0, 1, 1,
    0x80000001, 0, 0xffffffff80000001, 2,
    0, 0, 8, -1,
};
#endif

#if defined ALL
// From the sketch own_bits_subtracted.
NOINLINE int32_t bit_rules_67079357(int32_t x, int32_t y) {
  int32_t a = x & y;
  return (int32_t)x - (int32_t)a;
}
static const uint64_t bit_rules_67079357_inputs[] = {
    0, 0, 0x51b3ff25, 0x7fffffff,
    0xffffffffae4c00d4, 0, 0xffffffffae4c00dc, 8,
    6, 0, 6, 0,
    0x2367fe49, 0, 0xffffffffa367fe49, 0xffffffff80000000,
    0, 0, 1, 1,
    0, 0, 0x7fffffff, -1,
    0, 0, 0xffffffff81921932, 0xffffffffd1b3ff37,
    0xffffffff80000000, 0, 0xffffffff80000000, 8,
    0, 0, 0, 1,
    0x123fe00, 0, 0xffffffffa367fe49, 0xffffffffae4c00db,
    0x2e4c00da, 0, 0x7fffffff, 0x51b3ff25,
    1, 0, 0x51b3ff25, 0x51b3ff26,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch parities_merged.
NOINLINE int32_t bit_rules_21849661(uint64_t x, uint64_t y) {
  int32_t t = __builtin_parityll(x) ^ __builtin_parityll(y);
  return t;
}
static const uint64_t bit_rules_21849661_inputs[] = {
    0, 0, 0xa092ca453f631f51, 0x40000000001,
    1, 0, 0xfffffc0000000000, 0x40000000000,
    0, 0, 0x40000000000, 1,
    0, 0, 0x40000000001, 0,
    1, 0, 0xdc2d1cfb1e494b49, -1,
    0, 0, 0, 0x23494d228a4838b4,
    1, 0, 0x7fffffffffffffff, 0x3ffffffffff,
    0, 0, 0x40000000000, 0xfffffc0000000001,
    0, 0, 0x40000000000, 0x7fffffffffffffff,
    0, 0, 0x40000000000, 2,
    0, 0, -3, 0x40000000000,
    0, 0, 0x40000000001, 0x40000000001,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch parities_merged.
NOINLINE int32_t bit_rules_24057906(uint64_t x, uint64_t y) {
  return __builtin_parityll(~x);
}
static const uint64_t bit_rules_24057906_inputs[] = {
    1, 0, 0x7fffffffffffffff, -1,
    0, 0, 12, 12,
    1, 0, -2, 2,
    1, 0, 13, 12,
    0, 0, -13, 0,
    0, 0, -1, -1,
    1, 0, 0x8000000000000000, 12,
    0, 0, 0, 5,
    0, 0, 0xcb8f18dbe7899d48, 12,
    1, 0, 1, 12,
    0, 0, 12, 6,
    0, 0, 0x1f56c0e375c77bb7, 0x8000000000000000,
};
#endif

#if defined __GNUC__
// From the sketch parities_merged.
NOINLINE int32_t bit_rules_60811143(uint64_t x, uint64_t y) {
  return __builtin_parityll(x) ^ __builtin_parityll(y);
}
static const uint64_t bit_rules_60811143_inputs[] = {
    0, 0, 0x7fffffffffffffff, 8,
    1, 0, 0x8000000000000000, 9,
    1, 0, 9, -3,
    0, 0, -2, 0x7fffffffffffffff,
    1, 0, 0x88e3f630603b6d01, 1,
    1, 0, 1, -1,
    0, 0, 10, 0,
    1, 0, 9, 0x8000000000000000,
    0, 0, 0, 9,
    1, 0, -3, -4,
    0, 0, -1, 10,
    1, 0, 9, 8,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_12088514(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555551u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t c = (b + (b >> 4)) & 0xf0f0f0fu;
  uint32_t t = c * 0x1010101u;
  uint32_t t2 = t >> 24;
  return t2;
}
static const uint64_t bit_rules_12088514_inputs[] = {
    1, 0, 2,
    20, 0, 0x164fe7e9,
    0, 0, 0,
    33, 0, 0xffffffff,
    3, 0, 0x80010100,
    2, 0, 6,
    17, 0, 0xe0e8f0f5,
    1, 0, 1,
    5, 0, 0x1010105,
    1, 0, 0x80000000,
    15, 0, 0x55555551,
    15, 0, 0x55555552,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_1233570(uint32_t x) {
  uint32_t a = x - ((x >> 2) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t t = b >> 4;
  uint32_t t2 = b + t;
  uint32_t c = t2 & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_1233570_inputs[] = {
    3, 0, 9,
    30, 0, 0xb45a4c73,
    0, 0, 0,
    1, 0, 5,
    22, 0, 0xc0c5c78d,
    1, 0, 1,
    2, 0, 24,
    32, 0, 0xfffffffe,
    33, 0, 0xffffffff,
    33, 0, 0xfefefeff,
    33, 0, 0xffffffef,
    38, 0, 0x33333333,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_13489626(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t c = (b + (b >> 4)) & 0xf0f0f0fu;
  uint32_t t = c * 0x1010101u;
  uint32_t t2 = t >> 25;
  return t2;
}
static const uint64_t bit_rules_13489626_inputs[] = {
    0, 0, 2,
    8, 0, 0x55555555,
    15, 0, 0xfffffffe,
    0, 0, 0,
    1, 0, 7,
    10, 0, 0xdf67b478,
    12, 0, 0xbdf67aff,
    0, 0, 1,
    16, 0, 0xffffffff,
    0, 0, 0x80000000,
    2, 0, 0x1010105,
    1, 0, 0x80010100,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_18237652(uint32_t x) {
  uint32_t a = x - ((x >> 2) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t c = (b + (b >> 4)) & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_18237652_inputs[] = {
    1, 0, 1,
    33, 0, 0xffffffff,
    0, 0, 0,
    18, 0, 0x1e207138,
    2, 0, 6,
    33, 0, 0xaaaaaaab,
    2, 0, 0x80000000,
    26, 0, 0xf0f0f0f,
    25, 0, 0xa738c284,
    31, 0, 0x7fffffff,
    2, 0, 24,
    2, 0, 2,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_34127337(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t c = (b + (b >> 3)) & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_34127337_inputs[] = {
    1, 0, 1,
    48, 0, 0xffffffff,
    5, 0, 23,
    0, 0, 0,
    22, 0, 0x87816ad9,
    47, 0, 0xfffffffe,
    1, 0, 2,
    1, 0, 4,
    4, 0, 0xc0000000,
    2, 0, 0x80000000,
    46, 0, 0x7fffffff,
    5, 0, 0x202020c,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_34844891(uint32_t x) {
  uint32_t t = x >> 1;
  uint32_t t2 = t & 0x55555555u;
  uint32_t a = x - t2;
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t t3 = (b + (b >> 4)) & 0xf0f0f0fu;
  uint32_t c = t3;
  uint32_t t4 = c * 0x1010101u;
  uint32_t t5 = t4 >> 24;
  return t5;
}
static const uint64_t bit_rules_34844891_inputs[] = {
    32, 0, 0xffffffff,
    1, 0, 1,
    15, 0, 0xaaaaaaa8,
    0, 0, 0,
    4, 0, 0x1010102,
    25, 0, 0xfcfcfcfd,
    2, 0, 5,
    2, 0, 3,
    16, 0, 0x7e60a783,
    4, 0, 23,
    1, 0, 0x80000000,
    31, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_3867694(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t c = (b + (b >> 4)) & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 25;
}
static const uint64_t bit_rules_3867694_inputs[] = {
    0, 0, 1,
    16, 0, 0xffffffff,
    7, 0, 0x87816ad9,
    0, 0, 0,
    1, 0, 7,
    15, 0, 0xfffffffe,
    0, 0, 2,
    1, 0, 17,
    1, 0, 0xc0000000,
    0, 0, 0x80000000,
    15, 0, 0x7fffffff,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_4947683(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t c = (b + (b >> 3)) & 0xf0f0f0fu;
  uint32_t t = c * 0x1010101u;
  uint32_t t2 = t >> 24;
  return t2;
}
static const uint64_t bit_rules_4947683_inputs[] = {
    1, 0, 2,
    24, 0, 0x55555555,
    47, 0, 0xfffffffe,
    0, 0, 0,
    39, 0, 0xbdf67aff,
    31, 0, 0xdf67b478,
    2, 0, 6,
    1, 0, 1,
    48, 0, 0xffffffff,
    2, 0, 0x80000000,
    5, 0, 0x1010105,
    24, 0, 0x55555556,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE int32_t bit_rules_50602999(int32_t x) {
  int32_t a = x - ((x >> 1) & 0x55555555);
  int32_t b = (a & 0x33333333) + ((a >> 2) & 0x33333333);
  int32_t c = (b + (b >> 4)) & 0xf0f0f0f;
  int32_t t = c * 0x1010101;
  int32_t t2 = t >> 24;
  return t2;
}
static const uint64_t bit_rules_50602999_inputs[] = {
    1, 0, 2,
    2, 0, 9,
    0, 0, 0,
    3, 0, 7,
    1, 0, 4,
    1, 0, 1,
    2, 0, 3,
    2, 0, 6,
    2, 0, 5,
    1, 0, 8,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_51443192(uint32_t x) {
  uint32_t t = x >> 1;
  uint32_t t2 = t & 0x55555555u;
  uint32_t t3 = x - t2;
  uint32_t a = t3;
  uint32_t b = (a & 0x33333313u) + ((a >> 2) & 0x33333333u);
  uint32_t t4 = b >> 4;
  uint32_t c = (b + t4) & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_51443192_inputs[] = {
    29, 0, 0xfffffffe,
    0, 0, 0,
    2, 0, 24,
    1, 0, 1,
    16, 0, 0x55555556,
    13, 0, 0xd9d06448,
    2, 0, 5,
    2, 0, 3,
    29, 0, 0x7fffffff,
    29, 0, 0xffffdfff,
    15, 0, 0x66666668,
    3, 0, 0x1010100,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_5571154(uint32_t x) {
  uint32_t t = x >> 1;
  uint32_t t2 = t & 0x55555555u;
  uint32_t t3 = x - t2;
  uint32_t a = t3;
  uint32_t b = (a & 0x33333333u) + ((a >> 1) & 0x33333333u);
  uint32_t t4 = b >> 4;
  uint32_t c = (b + t4) & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_5571154_inputs[] = {
    22, 0, 0xfffffffe,
    0, 0, 0,
    1, 0, 2,
    21, 0, 0xaaaaaaac,
    4, 0, 0xccccccd3,
    4, 0, 0x1010101,
    26, 0, 0x7fffffff,
    1, 0, 1,
    3, 0, 9,
    24, 0, 0xffffffff,
    3, 0, 3,
    22, 0, 0x36323f6a,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_69857270(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t t = b >> 4;
  uint32_t t2 = b + t;
  uint32_t c = t2 & 0xf0f0f07u;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_69857270_inputs[] = {
    2, 0, 9,
    31, 0, 0xfffffffe,
    0, 0, 0,
    1, 0, 2,
    16, 0, 0xb45a4c73,
    17, 0, 0xf0f0f0f8,
    2, 0, 20,
    1, 0, 1,
    22, 0, 0xfefeff00,
    24, 0, 0xffffffff,
    4, 0, 0x1010108,
    5, 0, 0x1010105,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_73044479(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333331u);
  uint32_t c = (b + (b >> 4)) & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_73044479_inputs[] = {
    1, 0, 1,
    30, 0, 0xffffffff,
    0, 0, 0,
    15, 0, 0x87816ad9,
    3, 0, 7,
    1, 0, 2,
    17, 0, 0xf5c28f62,
    1, 0, 4,
    2, 0, 0xc0000000,
    1, 0, 0x80000000,
    29, 0, 0x7fffffff,
    4, 0, 0x1010102,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_86014048(uint32_t x) {
  uint32_t a = x - ((x >> 1) & 0x55555555u);
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t c = (b + (b >> 4)) & 0xf0f0f0fu;
  uint32_t t = c * 0x1010001u;
  uint32_t t2 = t >> 24;
  return t2;
}
static const uint64_t bit_rules_86014048_inputs[] = {
    1, 0, 2,
    12, 0, 0x55555555,
    23, 0, 0xfffffffe,
    0, 0, 0,
    14, 0, 0xc71b23bb,
    1, 0, 8,
    1, 0, 1,
    3, 0, 0x1010005,
    24, 0, 0xffffffff,
    1, 0, 0x80000000,
    1, 0, 0x80010000,
    12, 0, 0x55555556,
};
#endif

#if defined ALL
// From the sketch population_by_halving.
NOINLINE uint32_t bit_rules_97046349(uint32_t x) {
  uint32_t t = x >> 1;
  uint32_t t2 = t & 0x55555555u;
  uint32_t t3 = x - t2;
  uint32_t a = t3;
  uint32_t b = (a & 0x33333333u) + ((a >> 2) & 0x33333333u);
  uint32_t t4 = b >> 4;
  uint32_t c = (b + t4) & 0xf0f0f0fu;
  return (c * 0x1010101u) >> 24;
}
static const uint64_t bit_rules_97046349_inputs[] = {
    31, 0, 0xfffffffe,
    0, 0, 0,
    2, 0, 9,
    1, 0, 2,
    18, 0, 0x9b950f2f,
    13, 0, 0xd9d06448,
    4, 0, 0x1010101,
    3, 0, 25,
    1, 0, 1,
    31, 0, 0x7fffffff,
    32, 0, 0xffffffff,
    3, 0, 0x1010100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch population_of_one_bit.
NOINLINE int32_t bit_rules_46919806(int32_t x) {
  return __builtin_popcount(x & INT32_MIN);
}
static const uint64_t bit_rules_46919806_inputs[] = {
    0, 0, 0x7ffffff,
    1, 0, 0xffffffff80000000,
    0, 0, 0x8000000,
    1, 0, 0xffffffff80000001,
    0, 0, 0x7fffffff,
    1, 0, 0xfffffffff6141e5c,
    0, 0, 0,
    0, 0, 1,
    1, 0, 0xffffffffb8ee6747,
    1, 0, 0xffffffffc8206d7a,
    1, 0, -2,
    1, 0, 0xffffffffa730c625,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch population_of_one_bit.
NOINLINE int32_t bit_rules_48030813(uint32_t x) {
  return __builtin_parity(x & 64);
}
static const uint64_t bit_rules_48030813_inputs[] = {
    0, 0, 4,
    1, 0, 0x7fffffff,
    0, 0, 1,
    0, 0, 0,
    0, 0, 4159,
    0, 0, 0x80000000,
    0, 0, 0x856ebe00,
    1, 0, 0xfffffffd,
    1, 0, 0xffffffff,
    0, 0, 4158,
    1, 0, 0x46a86e,
    1, 0, 64,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch population_of_one_bit.
NOINLINE int32_t bit_rules_66694247(uint64_t x) {
  return __builtin_popcountll(x & 1);
}
static const uint64_t bit_rules_66694247_inputs[] = {
    1, 0, 7,
    0, 0, 0,
    1, 0, -3,
    1, 0, -1,
    1, 0, 1,
    0, 0, -2,
    0, 0, 0x7e0839bc03b81494,
    1, 0, 0x7fffffffffffffff,
    0, 0, 0x8000000000000000,
    1, 0, 0x7e0839bc03b81493,
    0, 0, 2,
    1, 0, 3,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch population_tested.
NOINLINE int32_t bit_rules_49861958(uint32_t x) {
  return __builtin_popcount(x) & 3;
}
static const uint64_t bit_rules_49861958_inputs[] = {
    1, 0, 4,
    3, 0, 0xe32f7479,
    2, 0, 9,
    0, 0, 0,
    0, 0, 0xffffffff,
    1, 0, 1,
    3, 0, 0xfffffffe,
    1, 0, 0x80000000,
    3, 0, 0x7fffffff,
    1, 0, 2,
    0, 0, 0xcb9c2837,
    2, 0, 3,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch population_tested.
NOINLINE int32_t bit_rules_71176549(uint32_t x) {
  int32_t t = __builtin_popcount(x) & 1;
  return t;
}
static const uint64_t bit_rules_71176549_inputs[] = {
    1, 0, 7,
    0, 0, 0,
    0, 0, 0xffffffff,
    1, 0, 1,
    1, 0, 0x7fffffff,
    1, 0, 0x80000000,
    1, 0, 2,
    1, 0, 0xfffffffe,
    0, 0, 0xd0368593,
    0, 0, 5,
    0, 0, 3,
    0, 0, 9,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch population_tested.
NOINLINE int32_t bit_rules_87055327(uint32_t x) {
  return __builtin_popcount(x) <= 0;
}
static const uint64_t bit_rules_87055327_inputs[] = {
    0, 0, 0x80000000,
    1, 0, 0,
    0, 0, 0x80000001,
    0, 0, 0x7fffffff,
    0, 0, 0xffffffff,
    0, 0, 1,
    0, 0, 5,
    0, 0, 0x1a26f0bc,
    0, 0, 0xeca47e26,
    0, 0, 9,
    0, 0, 7,
    0, 0, 0xacd3b943,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch populations_added.
NOINLINE int32_t bit_rules_21718732(uint32_t x, uint32_t y) {
  return __builtin_popcount(x & 3855) + __builtin_popcount(y & 240);
}
static const uint64_t bit_rules_21718732_inputs[] = {
    1, 0, 0, 0x8ab6bf20,
    7, 0, 3854, 4,
    8, 0, 0xe1e11, 0xffffffff,
    5, 0, 241, 32767,
    3, 0, 0x80000009, 0xa4c82815,
    11, 0, 0xffffffff, 0xe2d1ef,
    0, 0, 0x80000000, 3854,
    5, 0, 0x800e1e0c, 0x80000000,
    5, 0, 0xe2d1ef, 1,
    8, 0, 3855, 0,
    8, 0, 0x7fffffff, 3854,
    12, 0, 3855, 0xffffffff,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch populations_added.
NOINLINE int32_t bit_rules_64799456(uint32_t x, uint64_t y) {
  int32_t t = __builtin_popcount(x & 3855) + __builtin_popcountll(y & 240);
  return t;
}
static const uint64_t bit_rules_64799456_inputs[] = {
    5, 0, 1, 0x3fffff,
    0, 0, 0xffc00000, 8,
    2, 0, 6, 0,
    9, 0, 57839, 0x7fffffffffffffff,
    1, 0, 16, 0xe1e10,
    5, 0, 0xffffff11, 0x8000000000000000,
    0, 0, 0x80000000, 0x8000000080000004,
    2, 0, 0xfff1e1f0, -57839,
    8, 0, 0xffffffff, 15,
    4, 0, 57838, 1,
    10, 0, 0xe1e0f, 57839,
    2, 0, 3, 7,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch populations_added.
NOINLINE int32_t bit_rules_7368603(uint32_t x, uint32_t y) {
  int32_t t = __builtin_popcount(x & 3855) + __builtin_popcount(y);
  return t;
}
static const uint64_t bit_rules_7368603_inputs[] = {
    15, 0, 1, 0xe2d1ee,
    1, 0, 0xfffff0f0, 0x80000000,
    2, 0, 6, 0,
    14, 0, 0x8000000d, 0xe2c2e1,
    4, 0, 3, 0x80000002,
    1, 0, 0, 1,
    31, 0, 0x80000000, 0x7fffffff,
    15, 0, 3855, 3854,
    9, 0, 0xffffffff, 1,
    33, 0, 0xe2c2e1, 0xfffffffd,
    5, 0, 3, 7,
    5, 0, 0xff1d2e11, 8,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch populations_added.
NOINLINE int32_t bit_rules_75345391(uint32_t x, uint32_t y) {
  int32_t t = __builtin_popcount(x & 3855) + __builtin_popcount(y << 12);
  return t;
}
static const uint64_t bit_rules_75345391_inputs[] = {
    21, 0, 1, 0x3fffff,
    6, 0, 0xfffffff5, 0x80000000,
    1, 0, 0xffc00000, 8,
    24, 0, 0x3ffffe, 0x803fffe3,
    3, 0, 3, 0x80000002,
    20, 0, 0x80000000, 0x7fffffff,
    4, 0, 5, 5,
    23, 0, 0xffffffff, 0xf0efff,
    2, 0, 6, 0,
    4, 0, 46259, 1,
    1, 0, 0, 2,
    5, 0, 3, 7,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch populations_added.
NOINLINE int32_t bit_rules_82373850(uint32_t x, uint32_t y) {
  int32_t t = __builtin_popcount(x & 3855) + __builtin_popcount(y & 240);
  return t;
}
static const uint64_t bit_rules_82373850_inputs[] = {
    5, 0, 1, 0x3fffff,
    0, 0, 0xffc00000, 8,
    10, 0, 0xe1e0f, 0x8000e1e4,
    1, 0, 4, 0x80000000,
    5, 0, 0x7ff1e1ed, 0xffff1e11,
    4, 0, 0x80000000, 0x7fffffff,
    5, 0, 0xffffff11, 0x80000000,
    8, 0, 0xffffffff, 15,
    2, 0, 6, 0,
    4, 0, 57838, 1,
    1, 0, 16, 0xe1e10,
    2, 0, 3, 7,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch populations_added.
NOINLINE int32_t bit_rules_90879957(uint32_t x, uint32_t y) {
  int32_t t = __builtin_popcount(x & 3855) + __builtin_popcount(y & 496);
  return t;
}
static const uint64_t bit_rules_90879957_inputs[] = {
    6, 0, 1, 0x3fffff,
    0, 0, 0xffc00000, 8,
    5, 0, 0x7fe2d2ec, 0xfffc3d11,
    4, 0, 0xfffffe11, 0x80000000,
    1, 0, 1, 0x80400006,
    9, 0, 3855, 3854,
    5, 0, 0x80000000, 0x7fffffff,
    3, 0, 0xffe2d2f0, 0xfffc3d11,
    8, 0, 0xffffffff, 6,
    2, 0, 6, 0,
    4, 0, 0x3c2ee, 1,
    13, 0, 0x7fffffff, 0xfffffffe,
};
#endif

#if defined ALL
// From the sketch rotations_added.
NOINLINE uint32_t bit_rules_27552571(uint32_t x) {
  uint32_t a = (x << 5) | (x >> 27);
  return (a >> 3) | (a << 29);
}
static const uint64_t bit_rules_27552571_inputs[] = {
    0xffffffff, 0, 0xffffffff,
    28, 0, 7,
    0, 0, 0,
    0x7a1edd79, 0, 0x5e87b75e,
    0xfffffec3, 0, 0xffffffb0,
    0x63c3be30, 0, 0x18f0ef8c,
    0xca22c06c, 0, 0x3288b01b,
    0xfffffffd, 0, 0x7fffffff,
    0xfffffff7, 0, 0xfffffffd,
    4, 0, 1,
    580, 0, 145,
    112, 0, 28,
};
#endif

#if defined ALL
// From the sketch rotations_added.
NOINLINE uint64_t bit_rules_68496001(uint64_t x) {
  uint64_t a = (x << 5) | (x >> 59);
  return (a << 59) | (a >> 5);
}
static const uint64_t bit_rules_68496001_inputs[] = {
    6, 0, 6,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0x2800000000000001, 0, 0x2800000000000001,
    -1, 0, -1,
    0x8000000000000000, 0, 0x8000000000000000,
    -2, 0, -2,
    0x27ffffffffffffff, 0, 0x27ffffffffffffff,
    1, 0, 1,
    58, 0, 58,
    5, 0, 5,
    0x9bf67382a5f1f37e, 0, 0x9bf67382a5f1f37e,
};
#endif

#if defined ALL
// From the sketch rotations_compared.
NOINLINE int32_t bit_rules_72518617(uint64_t x, uint64_t y, int32_t n, int32_t m) {
  uint64_t a = (x << 5) | (x >> 59);
  return a != ((y << 5) | (y >> 59));
}
static const uint64_t bit_rules_72518617_inputs[] = {
    1, 0, 1, 0, 31, 31,
    0, 0, 0x4ad95ce59f69007f, 0x4ad95ce59f69007f, 1, 5,
    1, 0, -59, 0xd43f5c14a62fd2df, 5, 1,
    1, 0, 0, 296, 31, 1,
    1, 0, 0x8000000000000000, -2, 5, 31,
    1, 0, 0xf7ffffff7ffffffe, 295, 1, 5,
    1, 0, 0x8000003c, -1, 31, 5,
    1, 0, 4, 0x800000000000001, 31, 1,
    1, 0, 74, 0x7fffffffffffffff, 1, 1,
    1, 0, -2, 1, 1, 31,
    1, 0, 296, 0x8000000000000000, 31, 31,
    1, 0, 0xf800000000000000, 295, 1, 5,
};
#endif

#if defined ALL
// From the sketch rotations_compared.
NOINLINE int32_t bit_rules_89445731(uint32_t x, uint32_t y, int32_t n, int32_t m) {
  uint32_t a = (x >> n) | (x << (32 - n));
  return a != ((x << m) | (x >> (32 - m)));
}
static const uint64_t bit_rules_89445731_inputs[] = {
    0, 0, 0xffffffff, 0, 5, 1,
    1, 0, 2, 3, 31, 31,
    0, 0, 0x1de184fd, 1, 1, 31,
    0, 0, 0, 1025, 1, 31,
    1, 0, 0x80000021, 32, 31, 5,
    1, 0, 0x7fffffff, 0xfffffffe, 5, 5,
    1, 0, 0xfffffffe, 6, 1, 1,
    0, 0, 1, 0x7fffffff, 1, 31,
    0, 0, 0xfffffbe2, 0, 1, 31,
    1, 0, 0x80000000, 0x7fffffff, 1, 1,
    0, 0, 0xfffffbe2, 0x80000000, 31, 1,
    1, 0, 32, 32, 31, 5,
};
#endif

#if defined ALL
// From the sketch rounded_up_to_even.
NOINLINE uint32_t bit_rules_17242633(uint32_t x, uint32_t y) {
  return x + (y & 1);
}
static const uint64_t bit_rules_17242633_inputs[] = {
    0x80000000, 0, 0x80000000, 0,
    2, 0, 1, 1,
    3, 0, 2, 9,
    1, 0, 0, 0x7fffffff,
    0, 0, 0xffffffff, 0x9713d81b,
    0xd6151da9, 0, 0xd6151da9, 0xfffffffe,
    0xfffffffe, 0, 0xfffffffe, 8,
    4, 0, 3, 0xffffffff,
    0xffffffff, 0, 0xffffffff, 0,
    0, 0, 0, 0x80000000,
    0x80000000, 0, 0x7fffffff, 1,
    3, 0, 3, 0,
};
#endif

#if defined ALL
// From the sketch rounded_up_to_even.
NOINLINE int32_t bit_rules_31687219(int32_t x, int32_t y) {
  return x + (x & 1);
}
static const uint64_t bit_rules_31687219_inputs[] = {
    2, 0, 1, -3,
    -2, 0, -2, 3,
    2, 0, 2, 1,
    0, 0, 0, 3,
    0xffffffff80000000, 0, 0xffffffff80000000, 6,
    8, 0, 7, -2,
    0, 0, -1, 3,
    0xffffffffb3784bd2, 0, 0xffffffffb3784bd1, 0x748e206e,
    0xffffffff80000000, 0, 0xffffffff80000000, 0x7fffffff,
    0x4122d14e, 0, 0x4122d14e, 1,
    2, 0, 2, -1,
    0x748e206e, 0, 0x748e206e, 0,
};
#endif

#if defined ALL
// From the sketch rounded_up_to_even.
NOINLINE uint32_t bit_rules_80625194(uint32_t x, uint32_t y) {
  return x + (x & 2);
}
static const uint64_t bit_rules_80625194_inputs[] = {
    5, 0, 5, 8,
    4, 0, 2, 0,
    1, 0, 0xffffffff, 0xffffffff,
    0x80000000, 0, 0x80000000, 0,
    0, 0, 0, 0xffffffff,
    0x80000001, 0, 0x7fffffff, 7,
    1, 0, 1, 0xffffffff,
    0xfffffff0, 0, 0xfffffff0, 8,
    0xfffffff9, 0, 0xfffffff7, 8,
    4080, 0, 4080, 0xfffffffe,
    0, 0, 0, 0xfffffffd,
    0x80000001, 0, 0x7fffffff, 0,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_12268231(int32_t x) {
  uint32_t a = x;
  uint32_t s = a << 1;
  int32_t r = s;
  int32_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_12268231_inputs[] = {
    0, 0, 5,
    -1, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000000,
    0x1feaec, 0, 0xffffffff9feaece4,
    0x2d30d7, 0, 0xffffffffad30d73d,
    0, 0, 1,
    0xffffffffffd0f461, 0, 0x50f461d4,
    0, 0, 0,
    -1, 0, 0x7fffffff,
    -1, 0, -1,
    0, 0, 9,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_23426782(uint16_t x) {
  uint32_t a = x;
  uint32_t s = a << 1;
  int32_t r = s;
  int32_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_23426782_inputs[] = {
    0, 0, 5,
    0, 0, 0,
    255, 0, 65534,
    128, 0, 32768,
    1, 0, 256,
    0, 0, 1,
    255, 0, 65535,
    143, 0, 36783,
    127, 0, 32767,
    0, 0, 9,
    0, 0, 4,
    80, 0, 20724,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_27558609(int32_t x) {
  uint32_t a = x;
  uint32_t t = a << 9;
  uint32_t s = t;
  int32_t r = s;
  return r >= 0;
}
static const uint64_t bit_rules_27558609_inputs[] = {
    1, 0, 9,
    0, 0, -3,
    1, 0, 0xffffffff80000000,
    1, 0, 512,
    0, 0, 0x7fffffff,
    0, 0, -512,
    1, 0, 0,
    1, 0, 1,
    0, 0, -1,
    1, 0, 0xffffffff80000001,
    1, 0, 32768,
    1, 0, 0xffffffffe7152ba1,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_28938211(int32_t x) {
  uint32_t a = x;
  uint32_t s = a << 1;
  int16_t r = s;
  int32_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_28938211_inputs[] = {
    0, 0, 5,
    -1, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000000,
    -20, 0, 0xffffffff9feaece4,
    -41, 0, 0xffffffffad30d73d,
    0, 0, 1,
    0, 0, 0,
    -1, 0, 0x7fffffff,
    -1, 0, -1,
    0, 0, 9,
    0, 0, 4,
    -31, 0, 0x50f461d4,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_44148722(int32_t x) {
  uint64_t a = x;
  uint64_t s = a << 1;
  int64_t r = s;
  int64_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_44148722_inputs[] = {
    0, 0, 5,
    0xffffffffff800000, 0, 0xffffffff80000000,
    0, 0, 0,
    0x7fffff, 0, 0x7ffffffe,
    0xffffffffffad30d7, 0, 0xffffffffad30d73d,
    -1, 0, -1,
    0, 0, 1,
    256, 0, 65536,
    -1, 0, -4,
    0x7fffff, 0, 0x7fffffff,
    0, 0, 9,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_6775054(int8_t x) {
  uint32_t a = x;
  uint32_t s = a << 1;
  int32_t r = s;
  int32_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_6775054_inputs[] = {
    0, 0, 5,
    -1, 0, -128,
    0, 0, 0,
    0, 0, 126,
    0, 0, 1,
    -1, 0, -97,
    -1, 0, -1,
    -1, 0, -4,
    0, 0, 127,
    0, 0, 9,
    0, 0, 4,
    0, 0, 80,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_80363509(int32_t x) {
  uint32_t a = x;
  uint32_t s = a << 1;
  int64_t r = s;
  int64_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_80363509_inputs[] = {
    0, 0, 5,
    0x7fffff, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000000,
    0x1feaec, 0, 0xffffffff9feaece4,
    0, 0, 1,
    0, 0, 0,
    0x2d30d7, 0, 0xffffffffad30d73d,
    0x7fffff, 0, 0x7fffffff,
    0x7fffff, 0, -1,
    0, 0, 9,
    0, 0, 4,
    0x50f461, 0, 0x50f461d4,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_94769480(int64_t x) {
  uint32_t a = x;
  uint32_t s = a << 1;
  int32_t r = s;
  int32_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_94769480_inputs[] = {
    0, 0, 7,
    -1, 0, 0x7fffffffffffffff,
    0, 0, 0x8000000000000000,
    0xffffffffffea2014, 0, 0xeae9e116ea20141a,
    0xffffffffffcc07ab, 0, 0x2ab82bf9cc07abfa,
    0, 0, 0x8000000000000001,
    0xfaff3, 0, 0xc03f89338faff3f8,
    0, 0, 2,
    -1, 0, -1,
    0, 0, 0,
    0, 0, 1,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch shift_between_conversions.
NOINLINE int64_t bit_rules_99628516(int32_t x) {
  uint16_t a = x;
  uint16_t s = a << 1;
  int16_t r = s;
  int32_t t = r >> 9;
  return t;
}
static const uint64_t bit_rules_99628516_inputs[] = {
    0, 0, 5,
    -1, 0, 0x7ffffffe,
    0, 0, 0xffffffff80000000,
    -41, 0, 0xffffffffad30d73d,
    -20, 0, 0xffffffff9feaece4,
    0, 0, 1,
    -1, 0, 0x7fffffff,
    0, 0, 4,
    0, 0, 0,
    -1, 0, -1,
    0, 0, 9,
    -31, 0, 0x50f461d4,
};
#endif

#if defined ALL
// From the sketch shift_of_masked.
NOINLINE int64_t bit_rules_30957659(int64_t x) {
  int64_t a = x ^ 960;
  return (int64_t)a << 1;
}
static const uint64_t bit_rules_30957659_inputs[] = {
    1922, 0, 1,
    0, 0, 960,
    1920, 0, 0,
    0xffff0782, 0, 0x7fff8001,
    0xffff0780, 0, 0x7fff8000,
    254, 0, 959,
    1936, 0, 8,
    1930, 0, 5,
    1928, 0, 4,
    1924, 0, 2,
    2430, 0, 1919,
    2428, 0, 1918,
};
#endif

#if defined ALL
// From the sketch shift_of_masked.
NOINLINE int64_t bit_rules_59668974(int64_t x) {
  int64_t a = x | -64;
  int64_t t = (int64_t)a;
  int64_t t2 = t >> 1;
  return t2;
}
static const uint64_t bit_rules_59668974_inputs[] = {
    -24, 0, 0x1aa8ee1a2b95f6d0,
    -1, 0, 0x7fffffffffffffff,
    -31, 0, 3,
    -17, 0, -33,
    -32, 0, 0,
    -1, 0, -1,
    -32, 0, 1,
    -16, 0, -32,
    -32, 0, 0x8000000000000000,
    -31, 0, 2,
    -10, 0, 0xa79967c0b547cded,
    -9, 0, 0x9e60bdaf6ad4d92f,
};
#endif

// From the sketch shift_of_masked.
NOINLINE int32_t bit_rules_68903905(uint32_t x) {
  uint32_t a = x & 960;
  return (int32_t)a << 1;
}
static const uint64_t bit_rules_68903905_inputs[] = {
    0, 0, 1,
    1792, 0, 0x43271b9e,
    0, 0, 0,
    0, 0, 3,
    1920, 0, 0xffffffff,
    1920, 0, 0xfffffffd,
    1920, 0, 0xfffffffe,
    1920, 0, 0x7fffffff,
    0, 0, 2,
    0, 0, 9,
    0, 0, 65536,
    0, 0, 65537,
};

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_41665818(int32_t n) {
  return (16 & (1 >> n)) == 0;
}
static const uint64_t bit_rules_41665818_inputs[] = {
    1, 0, 4,
    1, 0, 0,
    1, 0, 3,
    1, 0, 1,
    1, 0, 29,
    1, 0, 2,
    1, 0, 26,
    1, 0, 28,
    1, 0, 30,
    1, 0, 5,
    1, 0, 31,
    1, 0, 27,
};
#endif

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_503692(int32_t n) {
  return (16 & (INT32_MIN >> n)) == 0;
}
static const uint64_t bit_rules_503692_inputs[] = {
    1, 0, 3,
    0, 0, 28,
    1, 0, 0,
    1, 0, 1,
    0, 0, 31,
    0, 0, 29,
    1, 0, 2,
    1, 0, 26,
    0, 0, 30,
    1, 0, 5,
    1, 0, 4,
    0, 0, 27,
};
#endif

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_51910404(int32_t n) {
  return (24 & (4 >> n)) == 0;
}
static const uint64_t bit_rules_51910404_inputs[] = {
    1, 0, 3,
    1, 0, 0,
    1, 0, 2,
    1, 0, 1,
    1, 0, 29,
    1, 0, 26,
    1, 0, 28,
    1, 0, 30,
    1, 0, 5,
    1, 0, 31,
    1, 0, 4,
    1, 0, 27,
};
#endif

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_66707769(int32_t n) {
  return (16 & (64 >> n)) == 0;
}
static const uint64_t bit_rules_66707769_inputs[] = {
    1, 0, 4,
    0, 0, 2,
    1, 0, 29,
    1, 0, 0,
    1, 0, 1,
    1, 0, 3,
    1, 0, 26,
    1, 0, 28,
    1, 0, 30,
    1, 0, 5,
    1, 0, 31,
    1, 0, 27,
};
#endif

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_68891702(int32_t n) {
  int32_t t = 4 << n;
  int32_t t2 = t & 16;
  int32_t t3 = t2 != 0;
  return t3;
}
static const uint64_t bit_rules_68891702_inputs[] = {
    1, 0, 2,
    0, 0, 27,
    0, 0, 0,
    0, 0, 1,
    0, 0, 26,
    0, 0, 28,
    0, 0, 3,
    0, 0, 5,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_81175840(int32_t n) {
  return (16 & (4 >> n)) == 0;
}
static const uint64_t bit_rules_81175840_inputs[] = {
    1, 0, 3,
    1, 0, 0,
    1, 0, 2,
    1, 0, 1,
    1, 0, 29,
    1, 0, 26,
    1, 0, 28,
    1, 0, 30,
    1, 0, 5,
    1, 0, 31,
    1, 0, 4,
    1, 0, 27,
};
#endif

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_82758531(int32_t n) {
  return (1 & (4 >> n)) == 0;
}
static const uint64_t bit_rules_82758531_inputs[] = {
    1, 0, 4,
    0, 0, 2,
    1, 0, 0,
    1, 0, 3,
    1, 0, 1,
    1, 0, 29,
    1, 0, 26,
    1, 0, 28,
    1, 0, 30,
    1, 0, 5,
    1, 0, 31,
    1, 0, 27,
};
#endif

#if defined ALL
// From the sketch shifted_bit_meets_bit.
NOINLINE int32_t bit_rules_87216786(int32_t n) {
  return (INT32_MIN & (4 >> n)) == 0;
}
static const uint64_t bit_rules_87216786_inputs[] = {
    1, 0, 3,
    1, 0, 0,
    1, 0, 2,
    1, 0, 1,
    1, 0, 29,
    1, 0, 26,
    1, 0, 28,
    1, 0, 30,
    1, 0, 5,
    1, 0, 31,
    1, 0, 4,
    1, 0, 27,
};
#endif

// From the sketch shifted_constant_equals_constant.
NOINLINE int32_t bit_rules_20626034(int32_t n) {
  return 5u << n != 48;
}
static const uint64_t bit_rules_20626034_inputs[] = {
    1, 0, 31,
    1, 0, 2,
    1, 0, 0,
    1, 0, 29,
    1, 0, 1,
    1, 0, 4,
    1, 0, 3,
    1, 0, 30,
    1, 0, 28,
};

#if defined ALL
// From the sketch shifted_constant_equals_constant.
NOINLINE int32_t bit_rules_29060689(int32_t n) {
  return 0x30000000u << n != 48;
}
static const uint64_t bit_rules_29060689_inputs[] = {
    1, 0, 0,
    1, 0, 4,
    1, 0, 3,
    1, 0, 1,
    1, 0, 2,
    1, 0, 31,
    1, 0, 30,
    1, 0, 29,
    1, 0, 28,
};
#endif

#if defined ALL
// From the sketch shifted_constant_equals_constant.
NOINLINE int32_t bit_rules_30179166(int32_t n) {
  return 12u << n == 48;
}
static const uint64_t bit_rules_30179166_inputs[] = {
    0, 0, 3,
    0, 0, 30,
    1, 0, 2,
    0, 0, 0,
    0, 0, 1,
    0, 0, 29,
    0, 0, 28,
    0, 0, 31,
    0, 0, 4,
};
#endif

#if defined ALL
// From the sketch shifted_constant_equals_constant.
NOINLINE int32_t bit_rules_37512061(int32_t n) {
  return 12u << n != 40;
}
static const uint64_t bit_rules_37512061_inputs[] = {
    1, 0, 31,
    1, 0, 4,
    1, 0, 1,
    1, 0, 29,
    1, 0, 0,
    1, 0, 28,
    1, 0, 2,
    1, 0, 3,
    1, 0, 30,
};
#endif

#if defined ALL
// From the sketch shifted_constant_equals_constant.
NOINLINE int32_t bit_rules_7344918(int32_t n) {
  return 12u << n != 0;
}
static const uint64_t bit_rules_7344918_inputs[] = {
    0, 0, 31,
    1, 0, 4,
    1, 0, 29,
    1, 0, 1,
    1, 0, 0,
    1, 0, 28,
    1, 0, 2,
    1, 0, 3,
    0, 0, 30,
};
#endif

#if defined ALL
// From the sketch shifted_constant_equals_constant.
NOINLINE int32_t bit_rules_77100651(int32_t n) {
  return 12u << n != 3;
}
static const uint64_t bit_rules_77100651_inputs[] = {
    1, 0, 31,
    1, 0, 4,
    1, 0, 29,
    1, 0, 1,
    1, 0, 0,
    1, 0, 28,
    1, 0, 2,
    1, 0, 3,
    1, 0, 30,
};
#endif

#if defined ALL
// From the sketch shifted_constant_equals_constant.
NOINLINE int32_t bit_rules_95255752(int32_t n) {
  return 12u << n != 48;
}
static const uint64_t bit_rules_95255752_inputs[] = {
    1, 0, 31,
    0, 0, 2,
    1, 0, 29,
    1, 0, 1,
    1, 0, 0,
    1, 0, 28,
    1, 0, 4,
    1, 0, 3,
    1, 0, 30,
};
#endif

#if defined ALL
// From the sketch shifts_added.
NOINLINE uint32_t bit_rules_11848771(uint32_t x) {
  uint32_t a = x >> 3;
  return a >> 5;
}
static const uint64_t bit_rules_11848771_inputs[] = {
    0, 0, 0,
    0xffffff, 0, 0xfffffffe,
    0x800000, 0, 0x80000000,
    0, 0, 8,
    0, 0, 1,
    0x237547, 0, 0x237547e9,
    0x9fd586, 0, 0x9fd5869f,
    0x7fffff, 0, 0x7fffffff,
    0xffffff, 0, 0xffffffff,
    0x31ccce, 0, 0x31cccef8,
    0, 0, 32,
    0, 0, 31,
};
#endif

#if defined ALL
// From the sketch shifts_added.
NOINLINE uint64_t bit_rules_19878618(uint64_t x) {
  uint64_t a = x >> 61;
  return a >> 2;
}
static const uint64_t bit_rules_19878618_inputs[] = {
    1, 0, -61,
    0, 0, 0x2000000000000000,
    0, 0, 1,
    1, 0, 0xd97b6ff36f47f3ac,
    0, 0, 3,
    1, 0, 0x8000000000000000,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0,
    1, 0, -1,
    1, 0, 0xf9785848a50ffa2f,
    0, 0, 60,
    1, 0, -2,
};
#endif

// From the sketch shifts_added.
NOINLINE uint32_t bit_rules_78290422(uint32_t x) {
  uint32_t a = x << 3;
  return a >> 2;
}
static const uint64_t bit_rules_78290422_inputs[] = {
    2, 0, 1,
    0, 0, 0x80000000,
    0x3ffffffe, 0, 0xffffffff,
    0x254271c, 0, 0x812a138e,
    0, 0, 0,
    0x3fbffffe, 0, 0xffdfffff,
    14, 0, 7,
    4, 0, 2,
    0x3ffffffe, 0, 0x7fffffff,
    0x3ffffffc, 0, 0xfffffffe,
    6, 0, 3,
    0x3ffffffa, 0, 0xfffffffd,
};

#if defined ALL
// From the sketch shifts_added.
NOINLINE int64_t bit_rules_83316729(int64_t x) {
  int64_t a = x << 3;
  return a << 3;
}
static const uint64_t bit_rules_83316729_inputs[] = {
    448, 0, 7,
    0, 0, 0,
    768, 0, 12,
    64, 0, 1,
    576, 0, 9,
    640, 0, 10,
    192, 0, 3,
    384, 0, 6,
    128, 0, 2,
    512, 0, 8,
    5376, 0, 84,
    5440, 0, 85,
};
#endif

#if defined ALL
// From the sketch shifts_joined_in_signed_type.
NOINLINE int64_t bit_rules_1730802(int32_t x) {
  int32_t a = x & 255;
  int32_t top = (uint32_t)a << 24;
  int32_t t = top ^ (a * 256);
  int32_t t_ = t;
  return t_ >> 31;
}
static const uint64_t bit_rules_1730802_inputs[] = {
    0, 0, 30,
    -1, 0, 0x7fffffff,
    0, 0, 0xffffffff80000000,
    0, 0, 0xffffffff80000001,
    -1, 0, 0xffffffffea46cf80,
    0, 0, 7,
    0, 0, 0,
    -1, 0, -1,
    -1, 0, 255,
    -1, 0, 6142,
    -1, 0, 0x3fffff,
    -1, 0, 254,
};
#endif

#if defined ALL
// From the sketch shifts_joined_in_signed_type.
NOINLINE int64_t bit_rules_48801562(int32_t x) {
  int32_t a = x & 255;
  int32_t top = (uint32_t)a << 24;
  int32_t t = top ^ (a * 256);
  int32_t t_ = t;
  return t_ < 0;
}
static const uint64_t bit_rules_48801562_inputs[] = {
    1, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 0xffffffff80000001,
    1, 0, 0xffffffffea46cf80,
    1, 0, 0x7fffffff,
    1, 0, 255,
    1, 0, 65278,
    0, 0, 0,
    0, 0, 1,
    1, 0, 0xfffffffffeffffff,
    0, 0, 600,
    1, 0, 0x3fffff,
};
#endif

// From the sketch shifts_joined_in_signed_type.
NOINLINE int64_t bit_rules_52325942(int32_t x) {
  int32_t a = x & 255;
  int32_t top = (uint32_t)a << 24;
  int32_t t_ = top ^ a;
  return t_ >> 31;
}
static const uint64_t bit_rules_52325942_inputs[] = {
    0, 0, 1,
    -1, 0, 0xffffffffbbd8bce1,
    0, 0, 0,
    -1, 0, 0xffffffffea46cf80,
    0, 0, 10,
    0, 0, 9,
    -1, 0, 0x7fffffff,
    0, 0, 0xffffffff80000000,
    0, 0, -256,
    -1, 0, 0x7ffffffe,
    0, 0, 8,
    0, 0, 0x42e6704a,
};

#if defined ALL
// From the sketch shifts_joined_in_signed_type.
NOINLINE int64_t bit_rules_56722233(int32_t x) {
  int32_t a = x & 255;
  int32_t top = (uint32_t)a << 24;
  int32_t t = top ^ (a << 8);
  int32_t t_ = t;
  return t_ < 0;
}
static const uint64_t bit_rules_56722233_inputs[] = {
    1, 0, -1,
    0, 0, 0xffffffff80000000,
    0, 0, 0xffffffff80000001,
    1, 0, 0xffffffffea46cf80,
    1, 0, 0x7fffffff,
    1, 0, 255,
    1, 0, 65278,
    0, 0, 0,
    0, 0, 1,
    0, 0, 0xffffffffff000001,
    1, 0, 0x3fffff,
    1, 0, 254,
};
#endif

#if defined ALL
// From the sketch shifts_joined_in_signed_type.
NOINLINE int64_t bit_rules_60193301(int32_t x) {
  int32_t a = x & 255;
  uint32_t t = (uint32_t)a;
  int32_t top = t << 24;
  int32_t t_ = top | a;
  int32_t t2 = t_ < 0;
  return t2;
}
static const uint64_t bit_rules_60193301_inputs[] = {
    0, 0, 0xffffffff80000001,
    1, 0, 0xffffffffc5202bd8,
    0, 0, 0,
    1, 0, 24575,
    0, 0, 576,
    1, 0, 0x40000280,
    0, 0, 1,
    0, 0, 0xffffffff80000000,
    1, 0, -1,
    1, 0, 0x7fffffff,
    1, 0, -3,
    0, 0, 0x18000000,
};
#endif

#if defined ALL
// From the sketch shifts_joined_in_signed_type.
NOINLINE int64_t bit_rules_69940748(int32_t x) {
  int32_t a = x & 255;
  int32_t top = (uint32_t)a << 24;
  int32_t t_ = top ^ a;
  return t_;
}
static const uint64_t bit_rules_69940748_inputs[] = {
    0x1000001, 0, 1,
    0xffffffffe10000e1, 0, 0xffffffffbbd8bce1,
    0, 0, 0x1000000,
    0xffffffff80000080, 0, 0xffffffffea46cf80,
    0x4a00004a, 0, 0x42e6704a,
    0x9000009, 0, 9,
    0xffffffffff0000ff, 0, 0x7fffffff,
    0, 0, 0,
    0, 0, 0xffffffff80000000,
    0x1000001, 0, 0xffffffffff000001,
    0, 0, 0xffffffffff000000,
    0, 0, -256,
};
#endif

#if defined ALL
// From the sketch shifts_joined_in_signed_type.
NOINLINE int64_t bit_rules_72215299(int32_t x) {
  int32_t a = x & 255;
  int32_t top = (uint32_t)a << 24;
  int32_t t_ = top ^ a;
  return t_ < 0;
}
static const uint64_t bit_rules_72215299_inputs[] = {
    0, 0, 256,
    1, 0, 255,
    0, 0, 1,
    1, 0, 0xffffffffea46cf80,
    0, 0, 8,
    0, 0, 0,
    1, 0, -3,
    1, 0, 0x7fffffff,
    0, 0, 0xffffffff80000000,
    1, 0, -1,
    0, 0, 9,
    0, 0, 5,
};
#endif

#if defined ALL
// From the sketch sign_moved_to_its_place.
NOINLINE uint64_t bit_rules_18279002(uint64_t x) {
  return (uint64_t)(x < 0) << 63;
}
static const uint64_t bit_rules_18279002_inputs[] = {
    0, 0, 0,
    0, 0, 0x7fffffffffffffff,
    0, 0, 1,
    0, 0, 8,
    0, 0, -1,
    0, 0, 0x696ddeca8db7ab43,
    0, 0, 0x8000000000000001,
    0, 0, 0x8000000000000000,
    0, 0, -2,
    0, 0, 0x8261f9379f6beb6b,
    0, 0, 7,
    0, 0, 62,
};
#endif

#if defined ALL
// From the sketch sign_moved_to_its_place.
NOINLINE uint64_t bit_rules_59914873(int32_t x) {
  int32_t t = x < 1;
  uint64_t t2 = (uint64_t)t;
  uint64_t t3 = t2 << 31;
  return t3;
}
static const uint64_t bit_rules_59914873_inputs[] = {
    0, 0, 992,
    0x80000000, 0, -1,
    0x80000000, 0, 0,
    0, 0, 1,
    0, 0, 0x1fffffff,
    0x80000000, 0, 0xffffffff80000000,
    0, 0, 0x7fffffff,
    0x80000000, 0, 0xffffffff9be532d8,
    0x80000000, 0, 0xffffffff80000001,
    0, 0, 2,
    0, 0, 0x20000000,
    0, 0, 991,
};
#endif

#if defined ALL
// From the sketch sign_moved_to_its_place.
NOINLINE int64_t bit_rules_82330095(int8_t x) {
  return (int64_t)(x < 0) << 6;
}
static const uint64_t bit_rules_82330095_inputs[] = {
    64, 0, -64,
    0, 0, 0,
    0, 0, 8,
    0, 0, 1,
    64, 0, -1,
    64, 0, -127,
    0, 0, 9,
    0, 0, 127,
    64, 0, -92,
    0, 0, 126,
    0, 0, 37,
    64, 0, -78,
};
#endif

#if defined ALL
// From the sketch sign_moved_to_its_place.
NOINLINE uint64_t bit_rules_93957088(int32_t x) {
  uint64_t t = (uint64_t)(x < 0);
  uint64_t t2 = t << 31;
  return t2;
}
static const uint64_t bit_rules_93957088_inputs[] = {
    0, 0, 3,
    0x80000000, 0, 0xffffffff80000001,
    0, 0, 0,
    0, 0, 1,
    0x80000000, 0, -1,
    0x80000000, 0, -2,
    0, 0, 0x46fadc08,
    0, 0, 0x7fffffff,
    0x80000000, 0, 0xffffffff80000000,
    0, 0, 991,
    0, 0, 216,
    0, 0, 960,
};
#endif

#if defined ALL
// From the sketch sign_of_negation.
NOINLINE int64_t bit_rules_12991131(int64_t x) {
  int64_t n = -x;
  int64_t t = n >> 63;
  return t;
}
static const uint64_t bit_rules_12991131_inputs[] = {
    -1, 0, 0x7e884bed391ba990,
    0, 0, -3,
    -1, 0, 0x7fffffffffffffff,
    0, 0, 0,
    0, 0, -2,
    0, 0, -1,
    -1, 0, 7,
    -1, 0, 0x1f8a568be075b950,
    -1, 0, 8,
    -1, 0, 4030,
    -1, 0, 4031,
    -1, 0, 0x2b9c58e856a05b58,
};
#endif

#if defined ALL
// From the sketch sign_of_negation.
NOINLINE int32_t bit_rules_13872130(int32_t x) {
  uint32_t t = (uint32_t)x;
  uint32_t t2 = -t;
  int32_t n = t2;
  int32_t t3 = n >> 31;
  return t3;
}
static const uint64_t bit_rules_13872130_inputs[] = {
    -1, 0, 0x7fffffff,
    0, 0, 0,
    -1, 0, 992,
    0, 0, -1,
    -1, 0, 0xffffffff80000000,
    0, 0, 0xffffffffdfa9b152,
    0, 0, 0xffffffffc1799d31,
    -1, 0, 1,
    -1, 0, 7,
    0, 0, 0xffffffff80000001,
    -1, 0, 990,
    -1, 0, 0x7ffffffe,
};
#endif

#if defined ALL
// From the sketch sign_of_negation.
NOINLINE int64_t bit_rules_30597780(int64_t x) {
  int64_t n = -x;
  return n >> 62;
}
static const uint64_t bit_rules_30597780_inputs[] = {
    -1, 0, 1,
    0, 0, -61,
    -2, 0, 0x7fffffffffffffff,
    -1, 0, 0x4000000000000000,
    0, 0, 0,
    0, 0, 0xc255a4c459ab9caa,
    -1, 0, 103,
    1, 0, 0xbc6cad490c08a211,
    -1, 0, 3,
    -1, 0, 62,
    -2, 0, 0x48427e5f881e796a,
    0, 0, -63,
};
#endif

#if defined ALL
// From the sketch sign_of_negation.
NOINLINE uint64_t bit_rules_54983713(uint64_t x) {
  uint64_t n = -x;
  return n >> 63;
}
static const uint64_t bit_rules_54983713_inputs[] = {
    1, 0, 1,
    0, 0, 0,
    1, 0, 63,
    1, 0, 0x8000000000000000,
    1, 0, 2,
    0, 0, -1,
    0, 0, -3,
    0, 0, -4030,
    0, 0, 0x8000000000000001,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0x43564ff7f8c77f23,
    1, 0, 0x2c4653bf82916aa2,
};
#endif

#if defined ALL
// From the sketch sums_of_bit_sets.
NOINLINE int32_t bit_rules_21344059(int32_t x, int32_t y) {
  return (x & y) + (x | y);
}
static const uint64_t bit_rules_21344059_inputs[] = {
    -236, 0, 0, -236,
    474, 0, 237, 237,
    -239, 0, -2, -237,
    474, 0, 238, 236,
    1, 0, 1, 0,
    -1, 0, 0x7fffffff, 0xffffffff80000000,
    0, 0, -237, 237,
    0x7fffffff, 0, 0, 0x7fffffff,
    3, 0, 2, 1,
    0xffffffff800000ed, 0, 0xffffffff80000000, 237,
    0x7ffffffe, 0, 0x7fffffff, -1,
    0xffffffff80000002, 0, 0xffffffff800000ef, -237,
};
#endif

#if defined ALL
// From the sketch sums_of_bit_sets.
NOINLINE uint32_t bit_rules_38827777(uint32_t x, uint32_t y) {
  return (x & y) + (x ^ y);
}
static const uint64_t bit_rules_38827777_inputs[] = {
    65535, 0, 65535, 0,
    0xffffffff, 0, 0xffffffff, 0xffffffff,
    0xeea6ffff, 0, 0xeea684ce, 65535,
    0x1fffe, 0, 65536, 65534,
    0xffffffff, 0, 0xdf1c6b59, 0x7fffffff,
    0xfffffffd, 0, 0x80000000, 0xfffffffd,
    0xffffffff, 0, 0xffffffff, 0x7fffffff,
    0xffffffff, 0, 1, 0xfffffffe,
    0x5aa53db, 0, 0x5aa53db, 1,
    0x7fffffff, 0, 0x7fffffff, 0x7933254a,
    0xffffffff, 0, 0xfffffffe, 0xffffffff,
    0x8afe16d6, 0, 0x8afe16d4, 6,
};
#endif

#if defined ALL
// From the sketch sums_of_bit_sets.
NOINLINE uint32_t bit_rules_83145496(uint32_t x, uint32_t y) {
  return (x + (int32_t)y) - (x | y);
}
static const uint64_t bit_rules_83145496_inputs[] = {
    6, 0, 0xfffffffe, 7,
    0, 0, 1, 0,
    1, 0, 3, 0xfffffff9,
    6, 0, 0x41ed929e, 6,
    0xffffffff, 0, 0xffffffff, 0xffffffff,
    0, 0, 0, 0,
    0xfffffffa, 0, 0xfffffffe, 0xfffffffa,
    0x80000000, 0, 0xffffffff, 0x80000000,
    1, 0, 7, 1,
    0x14c1739, 0, 0xfffffff9, 0x14c1739,
    0, 0, 0x7fffffff, 0x80000000,
    0x7caa7c90, 0, 0x7caa7c93, 0x7caa7c94,
};
#endif

#if defined ALL
// From the sketch three_values.
NOINLINE uint64_t bit_rules_32876668(uint64_t x, uint64_t y, uint64_t z) {
  uint64_t t = x ^ y;
  uint64_t t2 = y ^ z ^ x;
  return t | t2;
}
static const uint64_t bit_rules_32876668_inputs[] = {
    -1, 0, 2, 2, -1,
    0xb798b2a3b8112f57, 0, 0xb798b2a3b8112f50, 5, 3,
    12, 0, 9, 1, 4,
    -3, 0, -5, -2, -4,
    1, 0, 4, 5, 1,
    -1, 0, -2, 0, -3,
    5, 0, 7, 3, 5,
    -4, 0, 4, 4, -4,
    -1, 0, 1, 4, -1,
    -3, 0, 2, -1, 4,
    0x8000000000000007, 0, 0x8000000000000000, 5, 2,
    4, 0, 4, 4, 4,
};
#endif

#if defined ALL
// From the sketch three_values.
NOINLINE uint32_t bit_rules_84013126(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t t = x ^ y;
  uint32_t t2 = y ^ z;
  uint32_t t3 = t2 ^ x;
  uint32_t t4 = t & t3;
  return t4;
}
static const uint64_t bit_rules_84013126_inputs[] = {
    6, 0, 0, 7, 1,
    0, 0, 6, 6, 5,
    1, 0, 0xfffffffb, 0xfffffffa, 0xfffffffa,
    0x80000002, 0, 3, 0x80000000, 0x7c485efd,
    0, 0, 1, 0xfffffffe, 0xffffffff,
    0x201900c, 0, 0xd1f66ef2, 0x275f87c, 0xd1f66ef2,
    0x80000000, 0, 0x80000000, 0x7c1431e1, 0x7c1431e1,
    0xfffffff9, 0, 0xffffffff, 6, 2,
    0x7ffffff9, 0, 0x7fffffff, 6, 0,
    0xfffffff6, 0, 8, 0xfffffffe, 9,
    1, 0, 6, 0x6714363, 0x6714364,
    0, 0, 5, 7, 6,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch top_of_swapped.
NOINLINE int64_t bit_rules_10921426(uint32_t x) {
  int32_t t = (int32_t)__builtin_bswap32(x);
  uint32_t a = t;
  return a >> 24;
}
static const uint64_t bit_rules_10921426_inputs[] = {
    4, 0, 4,
    233, 0, 0xffffffe9,
    0, 0, 0,
    255, 0, 0xffffffff,
    234, 0, 0x72b991ea,
    8, 0, 0xf0de108,
    1, 0, 1,
    23, 0, 23,
    254, 0, 0xfffffffe,
    255, 0, 0x7fffffff,
    0, 0, 0x80000000,
    0, 0, 0x18000000,
};
#endif

#if defined ALL
// From the sketch top_of_swapped.
NOINLINE int64_t bit_rules_23841740(uint64_t x) {
  int64_t a = x;
  return a >> 56;
}
static const uint64_t bit_rules_23841740_inputs[] = {
    2, 0, 0x25ba910dbe532ca,
    0, 0, 3,
    -1, 0, -1,
    -128, 0, 0x8000000000000000,
    127, 0, 0x7fffffffffffffff,
    -45, 0, 0xd349aa485087a408,
    0, 0, 1,
    0, 0, 0,
    -1, 0, -3,
    1, 0, 0x100000000000001,
    0, 0, 56,
    0, 0, 4,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch top_of_swapped.
NOINLINE int64_t bit_rules_70145142(uint16_t x) {
  uint16_t a = __builtin_bswap16(x);
  int32_t t = a >> 8;
  return t;
}
static const uint64_t bit_rules_70145142_inputs[] = {
    9, 0, 9,
    0, 0, 0,
    160, 0, 50080,
    1, 0, 1,
    255, 0, 65535,
    2, 0, 2,
    255, 0, 32767,
    0, 0, 32768,
    249, 0, 65529,
    0, 0, 2048,
    8, 0, 8,
    255, 0, 2047,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch top_of_swapped.
NOINLINE int64_t bit_rules_77264325(uint16_t x) {
  uint16_t a = __builtin_bswap16(x);
  return a >> 13;
}
static const uint64_t bit_rules_77264325_inputs[] = {
    7, 0, 65535,
    0, 0, 1,
    2, 0, 65368,
    7, 0, 32767,
    5, 0, 169,
    0, 0, 0,
    0, 0, 40961,
    0, 0, 2,
    0, 0, 32768,
    0, 0, 4,
    0, 0, 6,
    0, 0, 7,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch trailing_zeros_compared.
NOINLINE int32_t bit_rules_32866777(uint32_t x, int32_t n) {
  uint32_t t = (x | 1) << n;
  uint32_t t2 = t << 0;
  uint32_t a = t2;
  return __builtin_ctz(a) < 3;
}
static const uint64_t bit_rules_32866777_inputs[] = {
    1, 0, 32767, 2,
    0, 0, 0xfffffffe, 5,
    1, 0, 0x80000000, 0,
    0, 0, 2, 31,
    1, 0, 0xfffffffe, 0,
    1, 0, 3, 0,
    1, 0, 0, 1,
    0, 0, 0xebc54637, 3,
    0, 0, 0x7fffffff, 30,
    0, 0, 6, 4,
    1, 0, 1, 2,
    0, 0, 32768, 30,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch trailing_zeros_compared.
NOINLINE int32_t bit_rules_74998371(uint64_t x, int32_t n) {
  uint64_t a = (x | 1) << n << 32;
  return __builtin_ctzll(a) > 0;
}
static const uint64_t bit_rules_74998371_inputs[] = {
    1, 0, -1, 1,
    1, 0, 4, 30,
    1, 0, 1, 31,
    1, 0, 0x7fffffffffffffff, 0,
    1, 0, 0xffffffff7fffffff, 0,
    1, 0, 0, 0,
    1, 0, 0x7ffffffd, 0,
    1, 0, 0x8000000000000000, 4,
    1, 0, 0x9af18ded4f36b100, 31,
    1, 0, -3, 3,
    1, 0, 2, 1,
    1, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch value_and_complement.
NOINLINE int64_t bit_rules_44628564(uint32_t x) {
  uint32_t c = ~x;
  return (int64_t)x + (int64_t)c;
}
static const uint64_t bit_rules_44628564_inputs[] = {
    0xffffffff, 0, 0x3ffbfff,
    0xffffffff, 0, 0xfffffffe,
    0xffffffff, 0, 0,
    0xffffffff, 0, 0xffffffff,
    0xffffffff, 0, 0x80000000,
    0xffffffff, 0, 4,
    0xffffffff, 0, 0xfc003fff,
    0xffffffff, 0, 1,
    0xffffffff, 0, 0xfc004000,
    0xffffffff, 0, 5,
    0xffffffff, 0, 0x3ffc001,
    0xffffffff, 0, 2,
};
#endif

// From the sketch value_and_complement.
NOINLINE int32_t bit_rules_47588699(int32_t x) {
  int32_t c = ~x;
  return (int32_t)x ^ (int32_t)c;
}
static const uint64_t bit_rules_47588699_inputs[] = {
    -1, 0, 0xffffffff80000000,
    -1, 0, 0x1b096a49,
    -1, 0, 0x1b096a48,
    -1, 0, 0x7fffffff,
    -1, 0, -3,
    -1, 0, 0,
    -1, 0, -1,
    -1, 0, -2,
    -1, 0, 0xffffffffe4f695b8,
    -1, 0, 0x1b096a47,
    -1, 0, 8,
    -1, 0, 3,
};

#if defined ALL
// From the sketch value_and_complement.
NOINLINE uint16_t bit_rules_89720289(uint16_t x) {
  uint16_t c = ~x;
  uint16_t t = (uint16_t)x;
  uint16_t t2 = (uint16_t)c;
  int32_t t3 = t ^ t2;
  return t3;
}
static const uint64_t bit_rules_89720289_inputs[] = {
    65535, 0, 126,
    65535, 0, 65409,
    65535, 0, 0,
    65535, 0, 65534,
    65535, 0, 127,
    65535, 0, 32767,
    65535, 0, 65535,
    65535, 0, 32768,
    65535, 0, 65408,
    65535, 0, 1,
    65535, 0, 14182,
    65535, 0, 6,
};
#endif

#if defined ALL
// From the sketch wide_mask_after_narrow_shift.
NOINLINE uint64_t bit_rules_14076160(uint32_t x) {
  uint64_t s = x >> 4;
  return s & 0xffffffff0fffffffull;
}
static const uint64_t bit_rules_14076160_inputs[] = {
    0, 0, 4,
    0xfffffff, 0, 0xffffffff,
    0xa926980, 0, 0xa926980d,
    0x8000000, 0, 0x80000000,
    0xe9c4c29, 0, 0xe9c4c292,
    0, 0, 0,
    0, 0, 5,
    0, 0, 1,
    0x7ffffff, 0, 0x7fffffff,
    0x1000000, 0, 0x10000000,
    0xfffffff, 0, 0xfffffffe,
    0xffffff, 0, 0xffffffe,
};
#endif

#if defined ALL
// From the sketch wide_mask_after_narrow_shift.
NOINLINE uint64_t bit_rules_34934563(int32_t x) {
  uint64_t s = x << 4;
  return s & 0xfffffff;
}
static const uint64_t bit_rules_34934563_inputs[] = {
    64, 0, 4,
    0, 0, 0,
    1040, 0, 65,
    1024, 0, 64,
    3200, 0, 200,
    96, 0, 6,
    3168, 0, 198,
    48, 0, 3,
    128, 0, 8,
    256, 0, 16,
    80, 0, 5,
};
#endif

#if defined ALL
// From the sketch wide_mask_after_narrow_shift.
NOINLINE uint64_t bit_rules_88066874(int32_t x) {
  uint64_t s = x >> 4;
  return s & 0xffffffff0fffffffull;
}
static const uint64_t bit_rules_88066874_inputs[] = {
    0x3ffffff, 0, 0x3fffffff,
    0xffffffff0ac57ec9, 0, 0xffffffffac57ec9a,
    0, 0, 6,
    0xffffffff08000000, 0, 0xffffffff80000000,
    0x4000000, 0, 0x40000000,
    0xffffffff0fffffff, 0, -4,
    0x7ffffff, 0, 0x7fffffff,
    0, 0, 1,
    0xffffffff0c000000, 0, 0xffffffffc0000001,
    3, 0, 54,
    0xffffffff0ae35e20, 0, 0xffffffffae35e200,
    0, 0, 8,
};
#endif

#if defined ALL
// From the sketch widened_complement_and_wide_constant.
NOINLINE uint64_t bit_rules_3855351(uint32_t x) {
  return (uint64_t)~x ^ 0x500000003ll;
}
static const uint64_t bit_rules_3855351_inputs[] = {
    0x58e20f0d2, 0, 0x71df0f2e,
    0x5fffffffd, 0, 1,
    0x500000003, 0, 0xffffffff,
    0x500000002, 0, 0xfffffffe,
    0x5fffffffc, 0, 0,
    0x57ffffffc, 0, 0x80000000,
    0x580000003, 0, 0x7fffffff,
    0x500000001, 0, 0xfffffffd,
    0x5fffffff7, 0, 11,
    0x507fffbfc, 0, 0xf8000400,
    0x5fffffff8, 0, 4,
    0x5fffffff5, 0, 9,
};
#endif

#if defined ALL
// From the sketch widened_complement_and_wide_constant.
NOINLINE uint64_t bit_rules_45644993(uint32_t x) {
  return (uint64_t)~x ^ 3;
}
static const uint64_t bit_rules_45644993_inputs[] = {
    0x8e20f0d2, 0, 0x71df0f2e,
    0xfffffffd, 0, 1,
    3, 0, 0xffffffff,
    2, 0, 0xfffffffe,
    1, 0, 0xfffffffd,
    0x7ffffffc, 0, 0x80000000,
    0xfffffffc, 0, 0,
    0x80000003, 0, 0x7fffffff,
    0xfffffff5, 0, 9,
    10, 0, 0xfffffff6,
    0xfffffff8, 0, 4,
    0xfffffff6, 0, 10,
};
#endif

#if defined ALL
// From the sketch widened_complement_and_wide_constant.
NOINLINE uint64_t bit_rules_63207924(int32_t x) {
  return (uint64_t)~x ^ 0x500000003ll;
}
static const uint64_t bit_rules_63207924_inputs[] = {
    0xfffffffa8e20f0d2, 0, 0x71df0f2e,
    0x57ffffffd, 0, 0xffffffff80000001,
    0xfffffffa80000003, 0, 0x7fffffff,
    0x57ffffffc, 0, 0xffffffff80000000,
    0xfffffffafffffffc, 0, 0,
    0x500000003, 0, -1,
    0xfffffffafffffff7, 0, 11,
    0x507fffbfc, 0, 0xfffffffff8000400,
    0xfffffffafffffffd, 0, 1,
    0xfffffffafffffff8, 0, 4,
    0xfffffffafffffff5, 0, 9,
    0xfffffffafffffffa, 0, 6,
};
#endif

#if defined ALL
// From the sketch widened_complement_and_wide_constant.
NOINLINE uint64_t bit_rules_90338647(uint32_t x) {
  return (uint64_t)~x ^ -6;
}
static const uint64_t bit_rules_90338647_inputs[] = {
    0xffffffff7ffffffa, 0, 0x7fffffff,
    0xffffffff00000005, 0, 0,
    -1, 0, 0xfffffffa,
    -6, 0, 0xffffffff,
    -4, 0, 0xfffffff9,
    0xffffffff07fffc04, 0, 0x7fffc01,
    0xffffffff07fffc05, 0, 0x7fffc00,
    -5, 0, 0xfffffffe,
    0xffffffff80000005, 0, 0x80000000,
    0xffffffff00000004, 0, 1,
    0xfffffffff8000404, 0, 0xf8000401,
    0xffffffffb0ea392c, 0, 0xb0ea3929,
};
#endif

#if defined ALL
// From the sketch xor_from_masks.
NOINLINE int32_t bit_rules_36789551(int32_t x, int32_t y) {
  return (x & ~y) | (~x & y);
}
static const uint64_t bit_rules_36789551_inputs[] = {
    0, 0, 32767, 32767,
    -32763, 0, 4, -32767,
    0xffffffff80007ffe, 0, 0xffffffff80000000, 32766,
    1, 0, -32767, -32768,
    1, 0, -2, -1,
    0x7fff8001, 0, 32766, 0x7fffffff,
    0xffffffff80007fff, 0, 0x7fffffff, -32768,
    0xfffffffff70a85c0, 0, 0, 0xfffffffff70a85c0,
    1, 0, 0xffffffff80000001, 0xffffffff80000000,
    0, 0, -1, -1,
    0x7ffffffc, 0, 2, 0x7ffffffe,
    -32766, 0, -32767, 3,
};
#endif

#if defined ALL
// From the sketch xor_from_masks.
NOINLINE int32_t bit_rules_77315349(int32_t x, int32_t y) {
  return (x & ~y) | (x & y);
}
static const uint64_t bit_rules_77315349_inputs[] = {
    11, 0, 11, 12,
    10, 0, 10, 0xffffffff80000000,
    0xffffffff80000001, 0, 0xffffffff80000001, 0x7fffffff,
    0xfffffffff0c57f96, 0, 0xfffffffff0c57f96, 11,
    1, 0, 1, 0,
    0x7fffffff, 0, 0x7fffffff, -12,
    -11, 0, -11, -3,
    0xffffffff80000000, 0, 0xffffffff80000000, 12,
    -3, 0, -3, -2,
    -11, 0, -11, 0x7ffffffe,
    -12, 0, -12, 0xffffffff80000000,
    11, 0, 11, 0xffffffff9c714b8d,
};
#endif

#if defined ALL
// From the sketch xor_from_masks.
NOINLINE int32_t bit_rules_83616694(int32_t x, int32_t y) {
  return (x & ~y) | (~x & 28);
}
static const uint64_t bit_rules_83616694_inputs[] = {
    30, 0, 6, 0xffffffff80000001,
    -812, 0, -1, 811,
    29, 0, 1, 812,
    0xffffffffc000001d, 0, 0xffffffffc0000001, 0,
    0, 0, 0x7fffffff, -1,
    28, 0, 0xffffffff80000000, 0xffffffff80000000,
    28, 0, 3, 0x7fffffff,
    28, 0, 0, 1,
    8, 0, -810, -809,
    28, 0, 0xffffffff80000000, 0xffffffffc0000000,
    0xffffffff8000001c, 0, 0xffffffff80000000, 2,
    0, 0, 0x7ffffffe, -1,
};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return arithmetic_idioms_1828203(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 1: return arithmetic_idioms_21728979(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 2: return arithmetic_idioms_3159082(in[0], in[1], in[2]);
#endif
  case 3: return arithmetic_idioms_33297738(in[0], in[1], in[2]);
#if defined ALL
  case 4: return arithmetic_idioms_35190748(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 5: return arithmetic_idioms_47259120(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 6: return arithmetic_idioms_68032361(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 7: return arithmetic_idioms_761054(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 8: return arithmetic_idioms_85712998(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 9: return arithmetic_idioms_98397915(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 10: return arithmetic_idioms_29081414(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 11: return arithmetic_idioms_42920444(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 12: return arithmetic_idioms_24376187(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 13: return arithmetic_idioms_26926374(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 14: return arithmetic_idioms_27896105(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 15: return arithmetic_idioms_31012784(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 16: return arithmetic_idioms_35382207(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 17: return arithmetic_idioms_37256641(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 18: return arithmetic_idioms_49422619(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 19: return arithmetic_idioms_5925255(in[0], in[1]);
#endif
#if defined __GNUC__
  case 20: return arithmetic_idioms_69468759(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 21: return arithmetic_idioms_74199699(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 22: return arithmetic_idioms_77448348(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 23: return arithmetic_idioms_78104205(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 24: return arithmetic_idioms_10642824(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 25: return arithmetic_idioms_26685490(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 26: return arithmetic_idioms_51672081(in[0], in[1]);
#endif
#if defined ALL
  case 27: return arithmetic_idioms_14440610(in[0], in[1]);
#endif
#if defined ALL
  case 28: return arithmetic_idioms_2007988(in[0], in[1]);
#endif
#if defined ALL
  case 29: return arithmetic_idioms_20895786(in[0], in[1]);
#endif
#if defined ALL
  case 30: return arithmetic_idioms_21252531(in[0], in[1]);
#endif
#if defined ALL
  case 31: return arithmetic_idioms_24785460(in[0], in[1]);
#endif
#if defined ALL
  case 32: return arithmetic_idioms_29377317(in[0], in[1]);
#endif
#if defined ALL
  case 33: return arithmetic_idioms_34726032(in[0], in[1]);
#endif
#if defined ALL
  case 34: return arithmetic_idioms_45263775(in[0], in[1]);
#endif
#if defined ALL
  case 35: return arithmetic_idioms_66790662(in[0], in[1]);
#endif
#if defined ALL
  case 36: return arithmetic_idioms_41998012(in[0], in[1]);
#endif
#if defined ALL
  case 37: return arithmetic_idioms_50398899(in[0], in[1]);
#endif
#if defined ALL
  case 38: return arithmetic_idioms_65802121(in[0], in[1]);
#endif
#if defined ALL
  case 39: return arithmetic_idioms_79193381(in[0], in[1]);
#endif
#if defined ALL
  case 40: return arithmetic_idioms_9608515(in[0], in[1]);
#endif
#if defined ALL
  case 41: return arithmetic_idioms_10088496(in[0], in[1]);
#endif
#if defined ALL
  case 42: return arithmetic_idioms_60578186(in[0], in[1]);
#endif
#if defined ALL
  case 43: return arithmetic_idioms_74288005(in[0], in[1]);
#endif
#if defined ALL
  case 44: return arithmetic_idioms_11223619(in[0], in[1]);
#endif
#if defined ALL
  case 45: return arithmetic_idioms_16558924(in[0], in[1]);
#endif
#if defined ALL
  case 46: return arithmetic_idioms_25668217(in[0], in[1]);
#endif
#if defined ALL
  case 47: return arithmetic_idioms_74147424(in[0], in[1]);
#endif
#if defined ALL
  case 48: return arithmetic_idioms_93409137(in[0], in[1]);
#endif
#if defined ALL
  case 49: return arithmetic_idioms_1379227(in[0], in[1], in[2]);
#endif
  case 50: return arithmetic_idioms_37170323(in[0], in[1], in[2]);
#if defined ALL
  case 51: return arithmetic_idioms_46842406(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 52: return arithmetic_idioms_50050601(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 53: return arithmetic_idioms_7525458(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 54: return arithmetic_idioms_75479999(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 55: return arithmetic_idioms_75638704(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 56: return arithmetic_idioms_8547703(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 57: return arithmetic_idioms_8998708(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 58: return arithmetic_idioms_95324315(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 59: return arithmetic_idioms_19002922(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 60: return arithmetic_idioms_20774417(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 61: return arithmetic_idioms_30875151(in[0], in[1]);
#endif
  case 62: return arithmetic_idioms_44751410(in[0], in[1]);
#if defined ALL && defined __SIZEOF_INT128__
  case 63: return arithmetic_idioms_92144776(in[0], in[1]);
#endif
#if defined ALL
  case 64: return arithmetic_idioms_96721817(in[0], in[1]);
#endif
#if defined __SIZEOF_INT128__
  case 65: return arithmetic_idioms_97885739(in[0], in[1]);
#endif
#if defined ALL
  case 66: return arithmetic_idioms_11449092(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 67: return arithmetic_idioms_26952835(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 68: return arithmetic_idioms_36255116(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 69: return arithmetic_idioms_50313051(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 70: return arithmetic_idioms_78353974(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 71: return arithmetic_idioms_40618469(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 72: return arithmetic_idioms_57578591(in[0], in[1]);
#endif
#if defined ALL
  case 73: return arithmetic_idioms_10058188(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 74: return arithmetic_idioms_11670639(arithmetic_idioms_11670639_argument0[in[0]], arithmetic_idioms_11670639_argument1[in[1]], arithmetic_idioms_11670639_argument2[in[2]]);
#endif
#if defined ALL
  case 75: return arithmetic_idioms_19616221(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 76: return arithmetic_idioms_20524078(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 77: return arithmetic_idioms_25471450(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 78: return arithmetic_idioms_25640405(arithmetic_idioms_25640405_argument0[in[0]], arithmetic_idioms_25640405_argument1[in[1]], arithmetic_idioms_25640405_argument2[in[2]]);
#endif
#if defined ALL
  case 79: return arithmetic_idioms_4026720(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 80: return arithmetic_idioms_46330105(arithmetic_idioms_46330105_argument0[in[0]], arithmetic_idioms_46330105_argument1[in[1]], arithmetic_idioms_46330105_argument2[in[2]]);
#endif
#if defined ALL
  case 81: return arithmetic_idioms_53746422(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 82: return arithmetic_idioms_5833433(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 83: return arithmetic_idioms_6097242(arithmetic_idioms_6097242_argument0[in[0]], arithmetic_idioms_6097242_argument1[in[1]], arithmetic_idioms_6097242_argument2[in[2]]);
#endif
#if defined ALL
  case 84: return arithmetic_idioms_99462368(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 85: return arithmetic_idioms_1600225(in[0], in[1]);
#endif
#if defined ALL
  case 86: return arithmetic_idioms_39681523(in[0], in[1]);
#endif
#if defined ALL
  case 87: return arithmetic_idioms_4103653(in[0], in[1]);
#endif
#if defined ALL
  case 88: return arithmetic_idioms_47081980(in[0], in[1]);
#endif
#if defined ALL
  case 89: return arithmetic_idioms_4758489(in[0], in[1]);
#endif
#if defined ALL
  case 90: return arithmetic_idioms_49701357(in[0], in[1]);
#endif
#if defined ALL
  case 91: return arithmetic_idioms_5672318(in[0], in[1]);
#endif
#if defined ALL
  case 92: return arithmetic_idioms_66875103(in[0], in[1]);
#endif
#if defined ALL
  case 93: return arithmetic_idioms_68852944(in[0], in[1]);
#endif
#if defined ALL
  case 94: return arithmetic_idioms_79028425(in[0], in[1]);
#endif
#if defined ALL
  case 95: return arithmetic_idioms_84542035(in[0], in[1]);
#endif
#if defined ALL
  case 96: return arithmetic_idioms_85139067(in[0], in[1]);
#endif
#if defined ALL
  case 97: return arithmetic_idioms_90647238(in[0], in[1]);
#endif
#if defined ALL
  case 98: return arithmetic_idioms_15751835(in[0], in[1]);
#endif
#if defined ALL
  case 99: return arithmetic_idioms_31769889(in[0], in[1]);
#endif
#if defined ALL
  case 100: return arithmetic_idioms_35404833(in[0], in[1]);
#endif
#if defined ALL
  case 101: return arithmetic_idioms_52551938(in[0], in[1]);
#endif
#if defined ALL
  case 102: return arithmetic_idioms_1313013(in[0], in[1]);
#endif
#if defined ALL
  case 103: return arithmetic_idioms_22516644(in[0], in[1]);
#endif
#if defined ALL
  case 104: return arithmetic_idioms_39219608(in[0], in[1]);
#endif
#if defined ALL
  case 105: return arithmetic_idioms_47286150(in[0], in[1]);
#endif
#if defined ALL
  case 106: return arithmetic_idioms_53650612(in[0], in[1]);
#endif
#if defined ALL
  case 107: return arithmetic_idioms_5520030(in[0], in[1]);
#endif
#if defined ALL
  case 108: return arithmetic_idioms_60331806(in[0], in[1]);
#endif
#if defined ALL
  case 109: return arithmetic_idioms_61467409(in[0], in[1]);
#endif
#if defined ALL
  case 110: return arithmetic_idioms_63206587(in[0], in[1]);
#endif
#if defined ALL
  case 111: return arithmetic_idioms_69101741(in[0], in[1]);
#endif
  case 112: return arithmetic_idioms_81703074(in[0], in[1]);
  case 113: return arithmetic_idioms_86137992(in[0], in[1]);
#if defined ALL
  case 114: return arithmetic_idioms_90148999(in[0], in[1]);
#endif
#if defined ALL
  case 115: return arithmetic_idioms_98098704(in[0], in[1]);
#endif
#if defined ALL
  case 116: return arithmetic_idioms_56340772(in[0], in[1]);
#endif
#if defined ALL
  case 117: return arithmetic_idioms_22011275(in[0]);
#endif
#if defined ALL
  case 118: return arithmetic_idioms_37374129(in[0]);
#endif
#if defined ALL
  case 119: return arithmetic_idioms_37429650(in[0]);
#endif
#if defined ALL
  case 120: return arithmetic_idioms_89211925(in[0]);
#endif
#if defined ALL
  case 121: return arithmetic_idioms_36856117(in[0]);
#endif
#if defined ALL
  case 122: return arithmetic_idioms_7358015(in[0]);
#endif
#if defined ALL
  case 123: return arithmetic_idioms_12044923(in[0], in[1]);
#endif
#if defined ALL
  case 124: return arithmetic_idioms_18341229(in[0], in[1]);
#endif
  case 125: return arithmetic_idioms_3563610(in[0], in[1]);
#if defined ALL
  case 126: return arithmetic_idioms_7250780(in[0], in[1]);
#endif
#if defined ALL
  case 127: return arithmetic_idioms_94371671(in[0], in[1]);
#endif
#if defined ALL
  case 128: return arithmetic_idioms_96953332(in[0], in[1]);
#endif
#if defined ALL
  case 129: return arithmetic_idioms_39728283(in[0], in[1]);
#endif
#if defined ALL
  case 130: return arithmetic_idioms_45140526(in[0], in[1]);
#endif
#if defined ALL
  case 131: return arithmetic_idioms_55778593(in[0], in[1]);
#endif
#if defined ALL
  case 132: return arithmetic_idioms_10823964(in[0], in[1]);
#endif
#if defined ALL
  case 133: return arithmetic_idioms_3828503(in[0], in[1]);
#endif
#if defined ALL
  case 134: return arithmetic_idioms_48647078(in[0], in[1]);
#endif
#if defined ALL
  case 135: return arithmetic_idioms_80982064(in[0], in[1]);
#endif
#if defined ALL
  case 136: return arithmetic_idioms_13672683(in[0]);
#endif
#if defined ALL
  case 137: return arithmetic_idioms_61033041(in[0]);
#endif
#if defined ALL
  case 138: return arithmetic_idioms_17902679(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 139: return arithmetic_idioms_58846957(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 140: return arithmetic_idioms_99429336(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 141: return arithmetic_idioms_25178913(in[0], in[1]);
#endif
#if defined ALL
  case 142: return arithmetic_idioms_40429069(in[0], in[1]);
#endif
#if defined ALL
  case 143: return arithmetic_idioms_45494018(in[0], in[1]);
#endif
#if defined ALL
  case 144: return arithmetic_idioms_50584180(in[0], in[1]);
#endif
#if defined ALL
  case 145: return arithmetic_idioms_91830712(in[0], in[1]);
#endif
#if defined ALL
  case 146: return arithmetic_idioms_44215405(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 147: return arithmetic_idioms_47478626(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 148: return arithmetic_idioms_86314199(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 149: return arithmetic_idioms_14007409(in[0]);
#endif
#if defined ALL
  case 150: return arithmetic_idioms_16113618(in[0]);
#endif
#if defined ALL
  case 151: return arithmetic_idioms_21615556(in[0]);
#endif
#if defined ALL
  case 152: return arithmetic_idioms_31073227(in[0]);
#endif
#if defined ALL
  case 153: return arithmetic_idioms_47847266(in[0]);
#endif
#if defined ALL
  case 154: return arithmetic_idioms_56640232(in[0]);
#endif
#if defined ALL
  case 155: return arithmetic_idioms_82242784(in[0]);
#endif
#if defined ALL
  case 156: return arithmetic_idioms_82795252(in[0]);
#endif
#if defined ALL
  case 157: return arithmetic_idioms_8804135(in[0]);
#endif
#if defined ALL
  case 158: return arithmetic_idioms_93413981(in[0]);
#endif
#if defined ALL
  case 159: return arithmetic_idioms_9504895(in[0]);
#endif
#if defined ALL
  case 160: return arithmetic_idioms_12940947(in[0], in[1]);
#endif
#if defined ALL
  case 161: return arithmetic_idioms_24088581(in[0], in[1]);
#endif
#if defined ALL
  case 162: return arithmetic_idioms_24430065(in[0], in[1]);
#endif
#if defined ALL
  case 163: return arithmetic_idioms_26051850(in[0], in[1]);
#endif
#if defined ALL
  case 164: return arithmetic_idioms_38050495(in[0], in[1]);
#endif
#if defined ALL
  case 165: return arithmetic_idioms_42069936(in[0], in[1]);
#endif
#if defined ALL
  case 166: return arithmetic_idioms_42216413(in[0], in[1]);
#endif
#if defined ALL
  case 167: return arithmetic_idioms_40913568(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 168: return arithmetic_idioms_15812606(in[0], in[1]);
#endif
#if defined ALL
  case 169: return arithmetic_idioms_18699641(in[0], in[1]);
#endif
#if defined ALL
  case 170: return arithmetic_idioms_24944976(in[0], in[1]);
#endif
  case 171: return arithmetic_idioms_31314783(in[0], in[1]);
#if defined ALL && defined __SIZEOF_INT128__
  case 172: return arithmetic_idioms_39344582(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 173: return arithmetic_idioms_42159464(in[0], in[1]);
#endif
#if defined ALL
  case 174: return arithmetic_idioms_42548083(in[0], in[1]);
#endif
#if defined ALL
  case 175: return arithmetic_idioms_46217575(in[0], in[1]);
#endif
#if defined ALL
  case 176: return arithmetic_idioms_4895168(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 177: return arithmetic_idioms_50041136(in[0], in[1]);
#endif
#if defined ALL
  case 178: return arithmetic_idioms_56312700(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 179: return arithmetic_idioms_62136541(in[0], in[1]);
#endif
#if defined ALL
  case 180: return arithmetic_idioms_63495499(in[0], in[1]);
#endif
#if defined ALL
  case 181: return arithmetic_idioms_66432836(in[0], in[1]);
#endif
#if defined __SIZEOF_INT128__
  case 182: return arithmetic_idioms_6743348(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 183: return arithmetic_idioms_71843878(in[0], in[1]);
#endif
#if defined __SIZEOF_INT128__
  case 184: return arithmetic_idioms_72461546(in[0], in[1]);
#endif
#if defined ALL
  case 185: return arithmetic_idioms_80887013(in[0], in[1]);
#endif
#if defined ALL
  case 186: return arithmetic_idioms_86407279(in[0], in[1]);
#endif
#if defined ALL
  case 187: return arithmetic_idioms_94506433(in[0], in[1]);
#endif
#if defined ALL
  case 188: return arithmetic_idioms_19638880(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 189: return arithmetic_idioms_3087745(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 190: return arithmetic_idioms_52198220(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 191: return arithmetic_idioms_60721621(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 192: return arithmetic_idioms_69202650(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 193: return arithmetic_idioms_2000396(in[0], in[1]);
#endif
#if defined ALL
  case 194: return arithmetic_idioms_24567813(in[0], in[1]);
#endif
#if defined ALL
  case 195: return arithmetic_idioms_29170323(in[0], in[1]);
#endif
#if defined ALL
  case 196: return arithmetic_idioms_29725706(in[0], in[1]);
#endif
#if defined ALL
  case 197: return arithmetic_idioms_37744284(in[0], in[1]);
#endif
#if defined ALL
  case 198: return arithmetic_idioms_10793925(in[0], in[1]);
#endif
#if defined ALL
  case 199: return arithmetic_idioms_52917119(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 200: return arithmetic_idioms_18007941(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 201: return arithmetic_idioms_58952255(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 202: return arithmetic_idioms_69489456(in[0], in[1]);
#endif
#if defined ALL
  case 203: return bit_rules_17825714(in[0], in[1]);
#endif
#if defined ALL
  case 204: return bit_rules_58876168(in[0], in[1]);
#endif
#if defined ALL
  case 205: return bit_rules_63426714(in[0], in[1]);
#endif
#if defined ALL
  case 206: return bit_rules_64276995(in[0], in[1]);
#endif
#if defined ALL
  case 207: return bit_rules_81926816(in[0], in[1]);
#endif
#if defined ALL
  case 208: return bit_rules_19624447(in[0], in[1]);
#endif
#if defined ALL
  case 209: return bit_rules_34581990(in[0], in[1]);
#endif
#if defined ALL
  case 210: return bit_rules_85619932(in[0], in[1]);
#endif
#if defined ALL
  case 211: return bit_rules_45597031(in[0]);
#endif
#if defined ALL
  case 212: return bit_rules_75294020(in[0]);
#endif
#if defined ALL
  case 213: return bit_rules_91344894(in[0]);
#endif
#if defined ALL
  case 214: return bit_rules_25371788(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 215: return bit_rules_74837814(in[0], in[1], in[2]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 216: return bit_rules_80345252(a4_u64 + in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 217: return bit_rules_81257131(a4_i16 + in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 218: return bit_rules_94692254(a4_i16 + in[0], in[1]);
#endif
#if defined ALL
  case 219: return bit_rules_40697941(a4_i32 + in[0], in[1]);
#endif
#if defined ALL
  case 220: return bit_rules_80076911(a4_i32 + in[0], in[1]);
#endif
#if defined ALL
  case 221: return bit_rules_40135471(in[0], in[1]);
#endif
#if defined ALL
  case 222: return bit_rules_86439317(in[0], in[1]);
#endif
#if defined ALL
  case 223: return bit_rules_92254006(in[0], in[1]);
#endif
#if defined ALL
  case 224: return bit_rules_52994206(in[0], in[1]);
#endif
#if defined ALL
  case 225: return bit_rules_96526500(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 226: return bit_rules_36989213(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 227: return bit_rules_41237310(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 228: return bit_rules_82450879(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 229: return bit_rules_90285316(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 230: return bit_rules_29064490(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 231: return bit_rules_71163024(in[0], in[1]);
#endif
#if defined __GNUC__
  case 232: return bit_rules_98194995(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 233: return bit_rules_76056705(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 234: return bit_rules_76779288(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 235: return bit_rules_80798487(in[0], in[1]);
#endif
#if defined __GNUC__
  case 236: return bit_rules_94230050(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 237: return bit_rules_96193581(in[0], in[1]);
#endif
#if defined ALL
  case 238: return bit_rules_60434979(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 239: return bit_rules_70013996(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 240: return bit_rules_99814169(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 241: return bit_rules_37319558(in[0], in[1]);
#endif
#if defined ALL
  case 242: return bit_rules_47188787(in[0], in[1]);
#endif
#if defined ALL
  case 243: return bit_rules_51281724(in[0], in[1]);
#endif
#if defined ALL
  case 244: return bit_rules_22273030(in[0], in[1]);
#endif
#if defined ALL
  case 245: return bit_rules_39339708(in[0], in[1]);
#endif
#if defined ALL
  case 246: return bit_rules_62532258(in[0], in[1]);
#endif
  case 247: return bit_rules_72726565(in[0], in[1]);
#if defined ALL
  case 248: return bit_rules_29060613(in[0], in[1]);
#endif
#if defined ALL
  case 249: return bit_rules_46828343(in[0], in[1]);
#endif
#if defined ALL
  case 250: return bit_rules_5269686(in[0], in[1]);
#endif
#if defined ALL
  case 251: return bit_rules_63738936(in[0], in[1]);
#endif
#if defined ALL
  case 252: return bit_rules_69748526(in[0], in[1]);
#endif
#if defined ALL
  case 253: return bit_rules_79758739(in[0], in[1]);
#endif
#if defined ALL
  case 254: return bit_rules_87911309(in[0], in[1]);
#endif
#if defined ALL
  case 255: return bit_rules_1616506(in[0], in[1]);
#endif
#if defined ALL
  case 256: return bit_rules_49088056(in[0], in[1]);
#endif
#if defined ALL
  case 257: return bit_rules_63552276(in[0], in[1]);
#endif
#if defined ALL
  case 258: return bit_rules_69946395(in[0], in[1]);
#endif
#if defined ALL
  case 259: return bit_rules_7037981(in[0], in[1]);
#endif
#if defined ALL
  case 260: return bit_rules_79101709(in[0], in[1]);
#endif
#if defined ALL
  case 261: return bit_rules_88606722(in[0], in[1]);
#endif
#if defined ALL
  case 262: return bit_rules_57560453(in[0], in[1]);
#endif
#if defined ALL
  case 263: return bit_rules_71882943(in[0], in[1]);
#endif
#if defined ALL
  case 264: return bit_rules_90037276(in[0], in[1]);
#endif
#if defined ALL
  case 265: return bit_rules_30573372(in[0]);
#endif
#if defined ALL
  case 266: return bit_rules_46615686(in[0]);
#endif
#if defined ALL
  case 267: return bit_rules_22300108(in[0], in[1]);
#endif
#if defined ALL
  case 268: return bit_rules_2423516(in[0], in[1]);
#endif
#if defined ALL
  case 269: return bit_rules_2976483(in[0], in[1]);
#endif
#if defined ALL
  case 270: return bit_rules_34068442(in[0], in[1]);
#endif
#if defined ALL
  case 271: return bit_rules_41494247(in[0], in[1]);
#endif
#if defined ALL
  case 272: return bit_rules_43775208(in[0], in[1]);
#endif
#if defined ALL
  case 273: return bit_rules_58529553(in[0], in[1]);
#endif
  case 274: return bit_rules_87603441(in[0], in[1]);
#if defined ALL
  case 275: return bit_rules_88985693(in[0], in[1]);
#endif
#if defined ALL
  case 276: return bit_rules_98984702(in[0], in[1]);
#endif
#if defined ALL
  case 277: return bit_rules_14235359(in[0], in[1]);
#endif
#if defined ALL
  case 278: return bit_rules_36251718(in[0], in[1]);
#endif
#if defined ALL
  case 279: return bit_rules_61718629(in[0], in[1]);
#endif
#if defined ALL
  case 280: return bit_rules_14609815(in[0], in[1]);
#endif
#if defined ALL
  case 281: return bit_rules_3302501(in[0], in[1]);
#endif
#if defined ALL
  case 282: return bit_rules_57166779(in[0], in[1]);
#endif
#if defined ALL
  case 283: return bit_rules_64632500(in[0], in[1]);
#endif
#if defined ALL
  case 284: return bit_rules_87047458(in[0], in[1]);
#endif
#if defined ALL
  case 285: return bit_rules_18211455(in[0]);
#endif
#if defined ALL
  case 286: return bit_rules_56001221(in[0]);
#endif
#if defined ALL
  case 287: return bit_rules_19306832(in[0], in[1]);
#endif
#if defined ALL
  case 288: return bit_rules_65782762(in[0], in[1]);
#endif
#if defined ALL
  case 289: return bit_rules_10814846(in[0], in[1]);
#endif
#if defined ALL
  case 290: return bit_rules_5243918(in[0], in[1]);
#endif
#if defined ALL
  case 291: return bit_rules_55134567(in[0], in[1]);
#endif
#if defined ALL
  case 292: return bit_rules_56137320(in[0], in[1]);
#endif
#if defined ALL
  case 293: return bit_rules_59871044(in[0], in[1]);
#endif
#if defined ALL
  case 294: return bit_rules_61433429(in[0], in[1]);
#endif
#if defined ALL
  case 295: return bit_rules_69489501(in[0], in[1]);
#endif
#if defined ALL
  case 296: return bit_rules_73987907(in[0], in[1]);
#endif
#if defined ALL
  case 297: return bit_rules_74629202(in[0], in[1]);
#endif
#if defined ALL
  case 298: return bit_rules_90186993(in[0], in[1]);
#endif
#if defined __GNUC__
  case 299: return bit_rules_19156167(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 300: return bit_rules_95358461(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 301: return bit_rules_36101701(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 302: return bit_rules_76529279(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 303: return bit_rules_78046428(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 304: return bit_rules_52339817(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 305: return bit_rules_60194890(in[0]);
#endif
#if defined __GNUC__
  case 306: return bit_rules_74672240(in[0]);
#endif
#if defined ALL
  case 307: return bit_rules_103779(in[0]);
#endif
#if defined ALL
  case 308: return bit_rules_13437776(in[0]);
#endif
#if defined ALL
  case 309: return bit_rules_42495942(in[0]);
#endif
  case 310: return bit_rules_47842505(in[0]);
#if defined ALL
  case 311: return bit_rules_60755827(in[0]);
#endif
#if defined ALL
  case 312: return bit_rules_60790250(in[0]);
#endif
#if defined ALL
  case 313: return bit_rules_71497716(in[0]);
#endif
#if defined ALL
  case 314: return bit_rules_36378119(in[0], in[1]);
#endif
#if defined ALL
  case 315: return bit_rules_64742834(in[0], in[1]);
#endif
#if defined ALL
  case 316: return bit_rules_78509501(in[0], in[1]);
#endif
#if defined ALL
  case 317: return bit_rules_81624100(in[0], in[1]);
#endif
#if defined ALL
  case 318: return bit_rules_15023278(in[0]);
#endif
#if defined ALL
  case 319: return bit_rules_40845880(in[0]);
#endif
#if defined ALL
  case 320: return bit_rules_49098295(in[0]);
#endif
#if defined ALL
  case 321: return bit_rules_65017741(in[0]);
#endif
#if defined ALL
  case 322: return bit_rules_17055504(in[0]);
#endif
#if defined ALL
  case 323: return bit_rules_29511455(in[0]);
#endif
#if defined ALL
  case 324: return bit_rules_51458235(in[0]);
#endif
#if defined ALL
  case 325: return bit_rules_58007210(in[0]);
#endif
#if defined ALL
  case 326: return bit_rules_65586859(in[0]);
#endif
#if defined ALL
  case 327: return bit_rules_66563379(in[0]);
#endif
#if defined ALL
  case 328: return bit_rules_68863789(in[0]);
#endif
#if defined ALL
  case 329: return bit_rules_71620412(in[0]);
#endif
#if defined ALL
  case 330: return bit_rules_7728687(in[0]);
#endif
#if defined ALL
  case 331: return bit_rules_80910345(in[0]);
#endif
#if defined ALL
  case 332: return bit_rules_90120198(in[0]);
#endif
#if defined ALL
  case 333: return bit_rules_51693139(in[0], in[1]);
#endif
#if defined ALL
  case 334: return bit_rules_95060554(in[0], in[1]);
#endif
#if defined ALL
  case 335: return bit_rules_98168553(in[0], in[1]);
#endif
#if defined ALL
  case 336: return bit_rules_42672042(in[0], in[1]);
#endif
#if defined ALL
  case 337: return bit_rules_59849865(in[0], in[1]);
#endif
#if defined ALL
  case 338: return bit_rules_75736627(in[0], in[1]);
#endif
#if defined ALL
  case 339: return bit_rules_82018448(in[0], in[1]);
#endif
#if defined ALL
  case 340: return bit_rules_20805870(in[0], in[1]);
#endif
#if defined ALL
  case 341: return bit_rules_36847700(in[0], in[1]);
#endif
#if defined ALL
  case 342: return bit_rules_31275503(in[0]);
#endif
#if defined ALL
  case 343: return bit_rules_454285(in[0]);
#endif
#if defined ALL
  case 344: return bit_rules_69186681(in[0]);
#endif
#if defined ALL
  case 345: return bit_rules_24709565(in[0]);
#endif
#if defined ALL
  case 346: return bit_rules_66669575(in[0]);
#endif
#if defined ALL
  case 347: return bit_rules_74666654(in[0]);
#endif
#if defined ALL
  case 348: return bit_rules_90036900(in[0]);
#endif
#if defined ALL
  case 349: return bit_rules_33338699(in[0]);
#endif
#if defined ALL
  case 350: return bit_rules_34451816(in[0]);
#endif
#if defined ALL
  case 351: return bit_rules_86538578(in[0]);
#endif
#if defined ALL
  case 352: return bit_rules_19726599(in[0], in[1]);
#endif
#if defined ALL
  case 353: return bit_rules_67079357(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 354: return bit_rules_21849661(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 355: return bit_rules_24057906(in[0], in[1]);
#endif
#if defined __GNUC__
  case 356: return bit_rules_60811143(in[0], in[1]);
#endif
#if defined ALL
  case 357: return bit_rules_12088514(in[0]);
#endif
#if defined ALL
  case 358: return bit_rules_1233570(in[0]);
#endif
#if defined ALL
  case 359: return bit_rules_13489626(in[0]);
#endif
#if defined ALL
  case 360: return bit_rules_18237652(in[0]);
#endif
#if defined ALL
  case 361: return bit_rules_34127337(in[0]);
#endif
#if defined ALL
  case 362: return bit_rules_34844891(in[0]);
#endif
#if defined ALL
  case 363: return bit_rules_3867694(in[0]);
#endif
#if defined ALL
  case 364: return bit_rules_4947683(in[0]);
#endif
#if defined ALL
  case 365: return bit_rules_50602999(in[0]);
#endif
#if defined ALL
  case 366: return bit_rules_51443192(in[0]);
#endif
#if defined ALL
  case 367: return bit_rules_5571154(in[0]);
#endif
#if defined ALL
  case 368: return bit_rules_69857270(in[0]);
#endif
#if defined ALL
  case 369: return bit_rules_73044479(in[0]);
#endif
#if defined ALL
  case 370: return bit_rules_86014048(in[0]);
#endif
#if defined ALL
  case 371: return bit_rules_97046349(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 372: return bit_rules_46919806(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 373: return bit_rules_48030813(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 374: return bit_rules_66694247(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 375: return bit_rules_49861958(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 376: return bit_rules_71176549(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 377: return bit_rules_87055327(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 378: return bit_rules_21718732(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 379: return bit_rules_64799456(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 380: return bit_rules_7368603(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 381: return bit_rules_75345391(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 382: return bit_rules_82373850(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 383: return bit_rules_90879957(in[0], in[1]);
#endif
#if defined ALL
  case 384: return bit_rules_27552571(in[0]);
#endif
#if defined ALL
  case 385: return bit_rules_68496001(in[0]);
#endif
#if defined ALL
  case 386: return bit_rules_72518617(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 387: return bit_rules_89445731(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 388: return bit_rules_17242633(in[0], in[1]);
#endif
#if defined ALL
  case 389: return bit_rules_31687219(in[0], in[1]);
#endif
#if defined ALL
  case 390: return bit_rules_80625194(in[0], in[1]);
#endif
#if defined ALL
  case 391: return bit_rules_12268231(in[0]);
#endif
#if defined ALL
  case 392: return bit_rules_23426782(in[0]);
#endif
#if defined ALL
  case 393: return bit_rules_27558609(in[0]);
#endif
#if defined ALL
  case 394: return bit_rules_28938211(in[0]);
#endif
#if defined ALL
  case 395: return bit_rules_44148722(in[0]);
#endif
#if defined ALL
  case 396: return bit_rules_6775054(in[0]);
#endif
#if defined ALL
  case 397: return bit_rules_80363509(in[0]);
#endif
#if defined ALL
  case 398: return bit_rules_94769480(in[0]);
#endif
#if defined ALL
  case 399: return bit_rules_99628516(in[0]);
#endif
#if defined ALL
  case 400: return bit_rules_30957659(in[0]);
#endif
#if defined ALL
  case 401: return bit_rules_59668974(in[0]);
#endif
  case 402: return bit_rules_68903905(in[0]);
#if defined ALL
  case 403: return bit_rules_41665818(in[0]);
#endif
#if defined ALL
  case 404: return bit_rules_503692(in[0]);
#endif
#if defined ALL
  case 405: return bit_rules_51910404(in[0]);
#endif
#if defined ALL
  case 406: return bit_rules_66707769(in[0]);
#endif
#if defined ALL
  case 407: return bit_rules_68891702(in[0]);
#endif
#if defined ALL
  case 408: return bit_rules_81175840(in[0]);
#endif
#if defined ALL
  case 409: return bit_rules_82758531(in[0]);
#endif
#if defined ALL
  case 410: return bit_rules_87216786(in[0]);
#endif
  case 411: return bit_rules_20626034(in[0]);
#if defined ALL
  case 412: return bit_rules_29060689(in[0]);
#endif
#if defined ALL
  case 413: return bit_rules_30179166(in[0]);
#endif
#if defined ALL
  case 414: return bit_rules_37512061(in[0]);
#endif
#if defined ALL
  case 415: return bit_rules_7344918(in[0]);
#endif
#if defined ALL
  case 416: return bit_rules_77100651(in[0]);
#endif
#if defined ALL
  case 417: return bit_rules_95255752(in[0]);
#endif
#if defined ALL
  case 418: return bit_rules_11848771(in[0]);
#endif
#if defined ALL
  case 419: return bit_rules_19878618(in[0]);
#endif
  case 420: return bit_rules_78290422(in[0]);
#if defined ALL
  case 421: return bit_rules_83316729(in[0]);
#endif
#if defined ALL
  case 422: return bit_rules_1730802(in[0]);
#endif
#if defined ALL
  case 423: return bit_rules_48801562(in[0]);
#endif
  case 424: return bit_rules_52325942(in[0]);
#if defined ALL
  case 425: return bit_rules_56722233(in[0]);
#endif
#if defined ALL
  case 426: return bit_rules_60193301(in[0]);
#endif
#if defined ALL
  case 427: return bit_rules_69940748(in[0]);
#endif
#if defined ALL
  case 428: return bit_rules_72215299(in[0]);
#endif
#if defined ALL
  case 429: return bit_rules_18279002(in[0]);
#endif
#if defined ALL
  case 430: return bit_rules_59914873(in[0]);
#endif
#if defined ALL
  case 431: return bit_rules_82330095(in[0]);
#endif
#if defined ALL
  case 432: return bit_rules_93957088(in[0]);
#endif
#if defined ALL
  case 433: return bit_rules_12991131(in[0]);
#endif
#if defined ALL
  case 434: return bit_rules_13872130(in[0]);
#endif
#if defined ALL
  case 435: return bit_rules_30597780(in[0]);
#endif
#if defined ALL
  case 436: return bit_rules_54983713(in[0]);
#endif
#if defined ALL
  case 437: return bit_rules_21344059(in[0], in[1]);
#endif
#if defined ALL
  case 438: return bit_rules_38827777(in[0], in[1]);
#endif
#if defined ALL
  case 439: return bit_rules_83145496(in[0], in[1]);
#endif
#if defined ALL
  case 440: return bit_rules_32876668(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 441: return bit_rules_84013126(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 442: return bit_rules_10921426(in[0]);
#endif
#if defined ALL
  case 443: return bit_rules_23841740(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 444: return bit_rules_70145142(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 445: return bit_rules_77264325(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 446: return bit_rules_32866777(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 447: return bit_rules_74998371(in[0], in[1]);
#endif
#if defined ALL
  case 448: return bit_rules_44628564(in[0]);
#endif
  case 449: return bit_rules_47588699(in[0]);
#if defined ALL
  case 450: return bit_rules_89720289(in[0]);
#endif
#if defined ALL
  case 451: return bit_rules_14076160(in[0]);
#endif
#if defined ALL
  case 452: return bit_rules_34934563(in[0]);
#endif
#if defined ALL
  case 453: return bit_rules_88066874(in[0]);
#endif
#if defined ALL
  case 454: return bit_rules_3855351(in[0]);
#endif
#if defined ALL
  case 455: return bit_rules_45644993(in[0]);
#endif
#if defined ALL
  case 456: return bit_rules_63207924(in[0]);
#endif
#if defined ALL
  case 457: return bit_rules_90338647(in[0]);
#endif
#if defined ALL
  case 458: return bit_rules_36789551(in[0], in[1]);
#endif
#if defined ALL
  case 459: return bit_rules_77315349(in[0], in[1]);
#endif
#if defined ALL
  case 460: return bit_rules_83616694(in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"arithmetic_idioms_1828203", 0, arithmetic_idioms_1828203_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_21728979", 1, arithmetic_idioms_21728979_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_3159082", 2, arithmetic_idioms_3159082_inputs, 12, 5, 0, 0},
#endif
    {"arithmetic_idioms_33297738", 3, arithmetic_idioms_33297738_inputs, 12, 5, 0, 0},
#if defined ALL
    {"arithmetic_idioms_35190748", 4, arithmetic_idioms_35190748_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_47259120", 5, arithmetic_idioms_47259120_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_68032361", 6, arithmetic_idioms_68032361_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_761054", 7, arithmetic_idioms_761054_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_85712998", 8, arithmetic_idioms_85712998_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_98397915", 9, arithmetic_idioms_98397915_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_29081414", 10, arithmetic_idioms_29081414_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_42920444", 11, arithmetic_idioms_42920444_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_24376187", 12, arithmetic_idioms_24376187_inputs, 12, 4, arithmetic_idioms_24376187_palette, arithmetic_idioms_24376187_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_26926374", 13, arithmetic_idioms_26926374_inputs, 12, 4, arithmetic_idioms_26926374_palette, arithmetic_idioms_26926374_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_27896105", 14, arithmetic_idioms_27896105_inputs, 12, 4, arithmetic_idioms_27896105_palette, arithmetic_idioms_27896105_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_31012784", 15, arithmetic_idioms_31012784_inputs, 12, 4, arithmetic_idioms_31012784_palette, arithmetic_idioms_31012784_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_35382207", 16, arithmetic_idioms_35382207_inputs, 12, 4, arithmetic_idioms_35382207_palette, arithmetic_idioms_35382207_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_37256641", 17, arithmetic_idioms_37256641_inputs, 12, 4, arithmetic_idioms_37256641_palette, arithmetic_idioms_37256641_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_49422619", 18, arithmetic_idioms_49422619_inputs, 12, 4, arithmetic_idioms_49422619_palette, arithmetic_idioms_49422619_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_5925255", 19, arithmetic_idioms_5925255_inputs, 12, 4, arithmetic_idioms_5925255_palette, arithmetic_idioms_5925255_arrays},
#endif
#if defined __GNUC__
    {"arithmetic_idioms_69468759", 20, arithmetic_idioms_69468759_inputs, 12, 4, arithmetic_idioms_69468759_palette, arithmetic_idioms_69468759_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_74199699", 21, arithmetic_idioms_74199699_inputs, 12, 4, arithmetic_idioms_74199699_palette, arithmetic_idioms_74199699_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_77448348", 22, arithmetic_idioms_77448348_inputs, 12, 4, arithmetic_idioms_77448348_palette, arithmetic_idioms_77448348_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_78104205", 23, arithmetic_idioms_78104205_inputs, 12, 4, arithmetic_idioms_78104205_palette, arithmetic_idioms_78104205_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_10642824", 24, arithmetic_idioms_10642824_inputs, 12, 4, arithmetic_idioms_10642824_palette, arithmetic_idioms_10642824_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_26685490", 25, arithmetic_idioms_26685490_inputs, 12, 4, arithmetic_idioms_26685490_palette, arithmetic_idioms_26685490_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"arithmetic_idioms_51672081", 26, arithmetic_idioms_51672081_inputs, 12, 4, arithmetic_idioms_51672081_palette, arithmetic_idioms_51672081_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_14440610", 27, arithmetic_idioms_14440610_inputs, 12, 4, arithmetic_idioms_14440610_palette, arithmetic_idioms_14440610_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_2007988", 28, arithmetic_idioms_2007988_inputs, 12, 4, arithmetic_idioms_2007988_palette, arithmetic_idioms_2007988_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_20895786", 29, arithmetic_idioms_20895786_inputs, 12, 4, arithmetic_idioms_20895786_palette, arithmetic_idioms_20895786_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_21252531", 30, arithmetic_idioms_21252531_inputs, 12, 4, arithmetic_idioms_21252531_palette, arithmetic_idioms_21252531_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_24785460", 31, arithmetic_idioms_24785460_inputs, 12, 4, arithmetic_idioms_24785460_palette, arithmetic_idioms_24785460_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_29377317", 32, arithmetic_idioms_29377317_inputs, 12, 4, arithmetic_idioms_29377317_palette, arithmetic_idioms_29377317_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_34726032", 33, arithmetic_idioms_34726032_inputs, 12, 4, arithmetic_idioms_34726032_palette, arithmetic_idioms_34726032_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_45263775", 34, arithmetic_idioms_45263775_inputs, 12, 4, arithmetic_idioms_45263775_palette, arithmetic_idioms_45263775_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_66790662", 35, arithmetic_idioms_66790662_inputs, 12, 4, arithmetic_idioms_66790662_palette, arithmetic_idioms_66790662_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_41998012", 36, arithmetic_idioms_41998012_inputs, 12, 4, arithmetic_idioms_41998012_palette, arithmetic_idioms_41998012_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_50398899", 37, arithmetic_idioms_50398899_inputs, 12, 4, arithmetic_idioms_50398899_palette, arithmetic_idioms_50398899_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_65802121", 38, arithmetic_idioms_65802121_inputs, 12, 4, arithmetic_idioms_65802121_palette, arithmetic_idioms_65802121_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_79193381", 39, arithmetic_idioms_79193381_inputs, 12, 4, arithmetic_idioms_79193381_palette, arithmetic_idioms_79193381_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_9608515", 40, arithmetic_idioms_9608515_inputs, 12, 4, arithmetic_idioms_9608515_palette, arithmetic_idioms_9608515_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_10088496", 41, arithmetic_idioms_10088496_inputs, 12, 4, arithmetic_idioms_10088496_palette, arithmetic_idioms_10088496_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_60578186", 42, arithmetic_idioms_60578186_inputs, 12, 4, arithmetic_idioms_60578186_palette, arithmetic_idioms_60578186_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_74288005", 43, arithmetic_idioms_74288005_inputs, 12, 4, arithmetic_idioms_74288005_palette, arithmetic_idioms_74288005_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_11223619", 44, arithmetic_idioms_11223619_inputs, 12, 4, arithmetic_idioms_11223619_palette, arithmetic_idioms_11223619_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_16558924", 45, arithmetic_idioms_16558924_inputs, 12, 4, arithmetic_idioms_16558924_palette, arithmetic_idioms_16558924_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_25668217", 46, arithmetic_idioms_25668217_inputs, 12, 4, arithmetic_idioms_25668217_palette, arithmetic_idioms_25668217_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_74147424", 47, arithmetic_idioms_74147424_inputs, 12, 4, arithmetic_idioms_74147424_palette, arithmetic_idioms_74147424_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_93409137", 48, arithmetic_idioms_93409137_inputs, 12, 4, arithmetic_idioms_93409137_palette, arithmetic_idioms_93409137_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_1379227", 49, arithmetic_idioms_1379227_inputs, 12, 5, 0, 0},
#endif
    {"arithmetic_idioms_37170323", 50, arithmetic_idioms_37170323_inputs, 12, 5, 0, 0},
#if defined ALL
    {"arithmetic_idioms_46842406", 51, arithmetic_idioms_46842406_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_50050601", 52, arithmetic_idioms_50050601_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_7525458", 53, arithmetic_idioms_7525458_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_75479999", 54, arithmetic_idioms_75479999_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_75638704", 55, arithmetic_idioms_75638704_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_8547703", 56, arithmetic_idioms_8547703_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_8998708", 57, arithmetic_idioms_8998708_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_95324315", 58, arithmetic_idioms_95324315_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_19002922", 59, arithmetic_idioms_19002922_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_20774417", 60, arithmetic_idioms_20774417_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_30875151", 61, arithmetic_idioms_30875151_inputs, 12, 4, 0, 0},
#endif
    {"arithmetic_idioms_44751410", 62, arithmetic_idioms_44751410_inputs, 12, 4, 0, 0},
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_92144776", 63, arithmetic_idioms_92144776_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_96721817", 64, arithmetic_idioms_96721817_inputs, 12, 4, 0, 0},
#endif
#if defined __SIZEOF_INT128__
    {"arithmetic_idioms_97885739", 65, arithmetic_idioms_97885739_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_11449092", 66, arithmetic_idioms_11449092_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_26952835", 67, arithmetic_idioms_26952835_inputs, 12, 5, arithmetic_idioms_26952835_palette, arithmetic_idioms_26952835_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_36255116", 68, arithmetic_idioms_36255116_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_50313051", 69, arithmetic_idioms_50313051_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_78353974", 70, arithmetic_idioms_78353974_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_40618469", 71, arithmetic_idioms_40618469_inputs, 12, 4, arithmetic_idioms_40618469_palette, arithmetic_idioms_40618469_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_57578591", 72, arithmetic_idioms_57578591_inputs, 12, 4, arithmetic_idioms_57578591_palette, arithmetic_idioms_57578591_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_10058188", 73, arithmetic_idioms_10058188_inputs, 12, 5, arithmetic_idioms_10058188_palette, arithmetic_idioms_10058188_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_11670639", 74, arithmetic_idioms_11670639_inputs, 12, 5, arithmetic_idioms_11670639_palette, arithmetic_idioms_11670639_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_19616221", 75, arithmetic_idioms_19616221_inputs, 12, 5, arithmetic_idioms_19616221_palette, arithmetic_idioms_19616221_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_20524078", 76, arithmetic_idioms_20524078_inputs, 12, 5, arithmetic_idioms_20524078_palette, arithmetic_idioms_20524078_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_25471450", 77, arithmetic_idioms_25471450_inputs, 12, 5, arithmetic_idioms_25471450_palette, arithmetic_idioms_25471450_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_25640405", 78, arithmetic_idioms_25640405_inputs, 12, 5, arithmetic_idioms_25640405_palette, arithmetic_idioms_25640405_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_4026720", 79, arithmetic_idioms_4026720_inputs, 12, 5, arithmetic_idioms_4026720_palette, arithmetic_idioms_4026720_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_46330105", 80, arithmetic_idioms_46330105_inputs, 12, 5, arithmetic_idioms_46330105_palette, arithmetic_idioms_46330105_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_53746422", 81, arithmetic_idioms_53746422_inputs, 12, 5, arithmetic_idioms_53746422_palette, arithmetic_idioms_53746422_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_5833433", 82, arithmetic_idioms_5833433_inputs, 12, 5, arithmetic_idioms_5833433_palette, arithmetic_idioms_5833433_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_6097242", 83, arithmetic_idioms_6097242_inputs, 12, 5, arithmetic_idioms_6097242_palette, arithmetic_idioms_6097242_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_99462368", 84, arithmetic_idioms_99462368_inputs, 12, 5, arithmetic_idioms_99462368_palette, arithmetic_idioms_99462368_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_1600225", 85, arithmetic_idioms_1600225_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_39681523", 86, arithmetic_idioms_39681523_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_4103653", 87, arithmetic_idioms_4103653_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_47081980", 88, arithmetic_idioms_47081980_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_4758489", 89, arithmetic_idioms_4758489_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_49701357", 90, arithmetic_idioms_49701357_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_5672318", 91, arithmetic_idioms_5672318_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_66875103", 92, arithmetic_idioms_66875103_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_68852944", 93, arithmetic_idioms_68852944_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_79028425", 94, arithmetic_idioms_79028425_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_84542035", 95, arithmetic_idioms_84542035_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_85139067", 96, arithmetic_idioms_85139067_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_90647238", 97, arithmetic_idioms_90647238_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_15751835", 98, arithmetic_idioms_15751835_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_31769889", 99, arithmetic_idioms_31769889_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_35404833", 100, arithmetic_idioms_35404833_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_52551938", 101, arithmetic_idioms_52551938_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_1313013", 102, arithmetic_idioms_1313013_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_22516644", 103, arithmetic_idioms_22516644_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_39219608", 104, arithmetic_idioms_39219608_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_47286150", 105, arithmetic_idioms_47286150_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_53650612", 106, arithmetic_idioms_53650612_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_5520030", 107, arithmetic_idioms_5520030_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_60331806", 108, arithmetic_idioms_60331806_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_61467409", 109, arithmetic_idioms_61467409_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_63206587", 110, arithmetic_idioms_63206587_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_69101741", 111, arithmetic_idioms_69101741_inputs, 12, 4, 0, 0},
#endif
    {"arithmetic_idioms_81703074", 112, arithmetic_idioms_81703074_inputs, 12, 4, 0, 0},
    {"arithmetic_idioms_86137992", 113, arithmetic_idioms_86137992_inputs, 12, 4, 0, 0},
#if defined ALL
    {"arithmetic_idioms_90148999", 114, arithmetic_idioms_90148999_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_98098704", 115, arithmetic_idioms_98098704_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_56340772", 116, arithmetic_idioms_56340772_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_22011275", 117, arithmetic_idioms_22011275_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_37374129", 118, arithmetic_idioms_37374129_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_37429650", 119, arithmetic_idioms_37429650_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_89211925", 120, arithmetic_idioms_89211925_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_36856117", 121, arithmetic_idioms_36856117_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_7358015", 122, arithmetic_idioms_7358015_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_12044923", 123, arithmetic_idioms_12044923_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_18341229", 124, arithmetic_idioms_18341229_inputs, 12, 4, 0, 0},
#endif
    {"arithmetic_idioms_3563610", 125, arithmetic_idioms_3563610_inputs, 12, 4, 0, 0},
#if defined ALL
    {"arithmetic_idioms_7250780", 126, arithmetic_idioms_7250780_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_94371671", 127, arithmetic_idioms_94371671_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_96953332", 128, arithmetic_idioms_96953332_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_39728283", 129, arithmetic_idioms_39728283_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_45140526", 130, arithmetic_idioms_45140526_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_55778593", 131, arithmetic_idioms_55778593_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_10823964", 132, arithmetic_idioms_10823964_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_3828503", 133, arithmetic_idioms_3828503_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_48647078", 134, arithmetic_idioms_48647078_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_80982064", 135, arithmetic_idioms_80982064_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_13672683", 136, arithmetic_idioms_13672683_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_61033041", 137, arithmetic_idioms_61033041_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_17902679", 138, arithmetic_idioms_17902679_inputs, 12, 6, arithmetic_idioms_17902679_palette, arithmetic_idioms_17902679_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_58846957", 139, arithmetic_idioms_58846957_inputs, 12, 6, arithmetic_idioms_58846957_palette, arithmetic_idioms_58846957_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_99429336", 140, arithmetic_idioms_99429336_inputs, 12, 6, arithmetic_idioms_99429336_palette, arithmetic_idioms_99429336_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_25178913", 141, arithmetic_idioms_25178913_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_40429069", 142, arithmetic_idioms_40429069_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_45494018", 143, arithmetic_idioms_45494018_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_50584180", 144, arithmetic_idioms_50584180_inputs, 12, 4, arithmetic_idioms_50584180_palette, arithmetic_idioms_50584180_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_91830712", 145, arithmetic_idioms_91830712_inputs, 12, 4, arithmetic_idioms_91830712_palette, arithmetic_idioms_91830712_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_44215405", 146, arithmetic_idioms_44215405_inputs, 12, 5, arithmetic_idioms_44215405_palette, arithmetic_idioms_44215405_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_47478626", 147, arithmetic_idioms_47478626_inputs, 12, 5, arithmetic_idioms_47478626_palette, arithmetic_idioms_47478626_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_86314199", 148, arithmetic_idioms_86314199_inputs, 12, 5, arithmetic_idioms_86314199_palette, arithmetic_idioms_86314199_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_14007409", 149, arithmetic_idioms_14007409_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_16113618", 150, arithmetic_idioms_16113618_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_21615556", 151, arithmetic_idioms_21615556_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_31073227", 152, arithmetic_idioms_31073227_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_47847266", 153, arithmetic_idioms_47847266_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_56640232", 154, arithmetic_idioms_56640232_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_82242784", 155, arithmetic_idioms_82242784_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_82795252", 156, arithmetic_idioms_82795252_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_8804135", 157, arithmetic_idioms_8804135_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_93413981", 158, arithmetic_idioms_93413981_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_9504895", 159, arithmetic_idioms_9504895_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_12940947", 160, arithmetic_idioms_12940947_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_24088581", 161, arithmetic_idioms_24088581_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_24430065", 162, arithmetic_idioms_24430065_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_26051850", 163, arithmetic_idioms_26051850_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_38050495", 164, arithmetic_idioms_38050495_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_42069936", 165, arithmetic_idioms_42069936_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_42216413", 166, arithmetic_idioms_42216413_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"arithmetic_idioms_40913568", 167, arithmetic_idioms_40913568_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_15812606", 168, arithmetic_idioms_15812606_inputs, 12, 4, arithmetic_idioms_15812606_palette, arithmetic_idioms_15812606_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_18699641", 169, arithmetic_idioms_18699641_inputs, 12, 4, arithmetic_idioms_18699641_palette, arithmetic_idioms_18699641_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_24944976", 170, arithmetic_idioms_24944976_inputs, 12, 4, arithmetic_idioms_24944976_palette, arithmetic_idioms_24944976_arrays},
#endif
    {"arithmetic_idioms_31314783", 171, arithmetic_idioms_31314783_inputs, 12, 4, arithmetic_idioms_31314783_palette, arithmetic_idioms_31314783_arrays},
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_39344582", 172, arithmetic_idioms_39344582_inputs, 12, 4, arithmetic_idioms_39344582_palette, arithmetic_idioms_39344582_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_42159464", 173, arithmetic_idioms_42159464_inputs, 12, 4, arithmetic_idioms_42159464_palette, arithmetic_idioms_42159464_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_42548083", 174, arithmetic_idioms_42548083_inputs, 12, 4, arithmetic_idioms_42548083_palette, arithmetic_idioms_42548083_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_46217575", 175, arithmetic_idioms_46217575_inputs, 12, 4, arithmetic_idioms_46217575_palette, arithmetic_idioms_46217575_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_4895168", 176, arithmetic_idioms_4895168_inputs, 12, 4, arithmetic_idioms_4895168_palette, arithmetic_idioms_4895168_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_50041136", 177, arithmetic_idioms_50041136_inputs, 12, 4, arithmetic_idioms_50041136_palette, arithmetic_idioms_50041136_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_56312700", 178, arithmetic_idioms_56312700_inputs, 12, 4, arithmetic_idioms_56312700_palette, arithmetic_idioms_56312700_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_62136541", 179, arithmetic_idioms_62136541_inputs, 12, 4, arithmetic_idioms_62136541_palette, arithmetic_idioms_62136541_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_63495499", 180, arithmetic_idioms_63495499_inputs, 12, 4, arithmetic_idioms_63495499_palette, arithmetic_idioms_63495499_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_66432836", 181, arithmetic_idioms_66432836_inputs, 12, 4, arithmetic_idioms_66432836_palette, arithmetic_idioms_66432836_arrays},
#endif
#if defined __SIZEOF_INT128__
    {"arithmetic_idioms_6743348", 182, arithmetic_idioms_6743348_inputs, 12, 4, arithmetic_idioms_6743348_palette, arithmetic_idioms_6743348_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_71843878", 183, arithmetic_idioms_71843878_inputs, 12, 4, arithmetic_idioms_71843878_palette, arithmetic_idioms_71843878_arrays},
#endif
#if defined __SIZEOF_INT128__
    {"arithmetic_idioms_72461546", 184, arithmetic_idioms_72461546_inputs, 12, 4, arithmetic_idioms_72461546_palette, arithmetic_idioms_72461546_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_80887013", 185, arithmetic_idioms_80887013_inputs, 12, 4, arithmetic_idioms_80887013_palette, arithmetic_idioms_80887013_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_86407279", 186, arithmetic_idioms_86407279_inputs, 12, 4, arithmetic_idioms_86407279_palette, arithmetic_idioms_86407279_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_94506433", 187, arithmetic_idioms_94506433_inputs, 12, 4, arithmetic_idioms_94506433_palette, arithmetic_idioms_94506433_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_19638880", 188, arithmetic_idioms_19638880_inputs, 12, 5, arithmetic_idioms_19638880_palette, arithmetic_idioms_19638880_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_3087745", 189, arithmetic_idioms_3087745_inputs, 12, 5, arithmetic_idioms_3087745_palette, arithmetic_idioms_3087745_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_52198220", 190, arithmetic_idioms_52198220_inputs, 12, 5, arithmetic_idioms_52198220_palette, arithmetic_idioms_52198220_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_60721621", 191, arithmetic_idioms_60721621_inputs, 12, 5, arithmetic_idioms_60721621_palette, arithmetic_idioms_60721621_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_69202650", 192, arithmetic_idioms_69202650_inputs, 12, 5, arithmetic_idioms_69202650_palette, arithmetic_idioms_69202650_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_2000396", 193, arithmetic_idioms_2000396_inputs, 12, 4, arithmetic_idioms_2000396_palette, arithmetic_idioms_2000396_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_24567813", 194, arithmetic_idioms_24567813_inputs, 12, 4, arithmetic_idioms_24567813_palette, arithmetic_idioms_24567813_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_29170323", 195, arithmetic_idioms_29170323_inputs, 12, 4, arithmetic_idioms_29170323_palette, arithmetic_idioms_29170323_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_29725706", 196, arithmetic_idioms_29725706_inputs, 12, 4, arithmetic_idioms_29725706_palette, arithmetic_idioms_29725706_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_37744284", 197, arithmetic_idioms_37744284_inputs, 12, 4, arithmetic_idioms_37744284_palette, arithmetic_idioms_37744284_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_10793925", 198, arithmetic_idioms_10793925_inputs, 12, 4, arithmetic_idioms_10793925_palette, arithmetic_idioms_10793925_arrays},
#endif
#if defined ALL
    {"arithmetic_idioms_52917119", 199, arithmetic_idioms_52917119_inputs, 12, 4, arithmetic_idioms_52917119_palette, arithmetic_idioms_52917119_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_18007941", 200, arithmetic_idioms_18007941_inputs, 12, 4, arithmetic_idioms_18007941_palette, arithmetic_idioms_18007941_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_58952255", 201, arithmetic_idioms_58952255_inputs, 12, 4, arithmetic_idioms_58952255_palette, arithmetic_idioms_58952255_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"arithmetic_idioms_69489456", 202, arithmetic_idioms_69489456_inputs, 12, 4, arithmetic_idioms_69489456_palette, arithmetic_idioms_69489456_arrays},
#endif
#if defined ALL
    {"bit_rules_17825714", 203, bit_rules_17825714_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_58876168", 204, bit_rules_58876168_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_63426714", 205, bit_rules_63426714_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_64276995", 206, bit_rules_64276995_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_81926816", 207, bit_rules_81926816_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_19624447", 208, bit_rules_19624447_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_34581990", 209, bit_rules_34581990_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_85619932", 210, bit_rules_85619932_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_45597031", 211, bit_rules_45597031_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_75294020", 212, bit_rules_75294020_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_91344894", 213, bit_rules_91344894_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_25371788", 214, bit_rules_25371788_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"bit_rules_74837814", 215, bit_rules_74837814_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"bit_rules_80345252", 216, bit_rules_80345252_inputs, 12, 4, bit_rules_80345252_palette, bit_rules_80345252_arrays},
#endif
#if defined ALL && !defined __riscv
    {"bit_rules_81257131", 217, bit_rules_81257131_inputs, 12, 4, bit_rules_81257131_palette, bit_rules_81257131_arrays},
#endif
#if defined ALL && !defined __riscv
    {"bit_rules_94692254", 218, bit_rules_94692254_inputs, 12, 4, bit_rules_94692254_palette, bit_rules_94692254_arrays},
#endif
#if defined ALL
    {"bit_rules_40697941", 219, bit_rules_40697941_inputs, 12, 4, bit_rules_40697941_palette, bit_rules_40697941_arrays},
#endif
#if defined ALL
    {"bit_rules_80076911", 220, bit_rules_80076911_inputs, 12, 4, bit_rules_80076911_palette, bit_rules_80076911_arrays},
#endif
#if defined ALL
    {"bit_rules_40135471", 221, bit_rules_40135471_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_86439317", 222, bit_rules_86439317_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_92254006", 223, bit_rules_92254006_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_52994206", 224, bit_rules_52994206_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_96526500", 225, bit_rules_96526500_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_36989213", 226, bit_rules_36989213_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_41237310", 227, bit_rules_41237310_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_82450879", 228, bit_rules_82450879_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_90285316", 229, bit_rules_90285316_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_29064490", 230, bit_rules_29064490_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_71163024", 231, bit_rules_71163024_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"bit_rules_98194995", 232, bit_rules_98194995_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_76056705", 233, bit_rules_76056705_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_76779288", 234, bit_rules_76779288_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_80798487", 235, bit_rules_80798487_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"bit_rules_94230050", 236, bit_rules_94230050_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_96193581", 237, bit_rules_96193581_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_60434979", 238, bit_rules_60434979_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"bit_rules_70013996", 239, bit_rules_70013996_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"bit_rules_99814169", 240, bit_rules_99814169_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"bit_rules_37319558", 241, bit_rules_37319558_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_47188787", 242, bit_rules_47188787_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_51281724", 243, bit_rules_51281724_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_22273030", 244, bit_rules_22273030_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_39339708", 245, bit_rules_39339708_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_62532258", 246, bit_rules_62532258_inputs, 12, 4, 0, 0},
#endif
    {"bit_rules_72726565", 247, bit_rules_72726565_inputs, 12, 4, 0, 0},
#if defined ALL
    {"bit_rules_29060613", 248, bit_rules_29060613_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_46828343", 249, bit_rules_46828343_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_5269686", 250, bit_rules_5269686_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_63738936", 251, bit_rules_63738936_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_69748526", 252, bit_rules_69748526_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_79758739", 253, bit_rules_79758739_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_87911309", 254, bit_rules_87911309_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_1616506", 255, bit_rules_1616506_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_49088056", 256, bit_rules_49088056_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_63552276", 257, bit_rules_63552276_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_69946395", 258, bit_rules_69946395_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_7037981", 259, bit_rules_7037981_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_79101709", 260, bit_rules_79101709_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_88606722", 261, bit_rules_88606722_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_57560453", 262, bit_rules_57560453_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_71882943", 263, bit_rules_71882943_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_90037276", 264, bit_rules_90037276_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_30573372", 265, bit_rules_30573372_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_46615686", 266, bit_rules_46615686_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_22300108", 267, bit_rules_22300108_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_2423516", 268, bit_rules_2423516_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_2976483", 269, bit_rules_2976483_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_34068442", 270, bit_rules_34068442_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_41494247", 271, bit_rules_41494247_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_43775208", 272, bit_rules_43775208_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_58529553", 273, bit_rules_58529553_inputs, 12, 4, 0, 0},
#endif
    {"bit_rules_87603441", 274, bit_rules_87603441_inputs, 12, 4, 0, 0},
#if defined ALL
    {"bit_rules_88985693", 275, bit_rules_88985693_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_98984702", 276, bit_rules_98984702_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_14235359", 277, bit_rules_14235359_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_36251718", 278, bit_rules_36251718_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_61718629", 279, bit_rules_61718629_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_14609815", 280, bit_rules_14609815_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_3302501", 281, bit_rules_3302501_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_57166779", 282, bit_rules_57166779_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_64632500", 283, bit_rules_64632500_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_87047458", 284, bit_rules_87047458_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_18211455", 285, bit_rules_18211455_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_56001221", 286, bit_rules_56001221_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_19306832", 287, bit_rules_19306832_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_65782762", 288, bit_rules_65782762_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_10814846", 289, bit_rules_10814846_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_5243918", 290, bit_rules_5243918_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_55134567", 291, bit_rules_55134567_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_56137320", 292, bit_rules_56137320_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_59871044", 293, bit_rules_59871044_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_61433429", 294, bit_rules_61433429_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_69489501", 295, bit_rules_69489501_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_73987907", 296, bit_rules_73987907_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_74629202", 297, bit_rules_74629202_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_90186993", 298, bit_rules_90186993_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"bit_rules_19156167", 299, bit_rules_19156167_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_95358461", 300, bit_rules_95358461_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_36101701", 301, bit_rules_36101701_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_76529279", 302, bit_rules_76529279_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_78046428", 303, bit_rules_78046428_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_52339817", 304, bit_rules_52339817_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_60194890", 305, bit_rules_60194890_inputs, 7, 3, 0, 0},
#endif
#if defined __GNUC__
    {"bit_rules_74672240", 306, bit_rules_74672240_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_103779", 307, bit_rules_103779_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_13437776", 308, bit_rules_13437776_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_42495942", 309, bit_rules_42495942_inputs, 12, 3, 0, 0},
#endif
    {"bit_rules_47842505", 310, bit_rules_47842505_inputs, 12, 3, 0, 0},
#if defined ALL
    {"bit_rules_60755827", 311, bit_rules_60755827_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_60790250", 312, bit_rules_60790250_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_71497716", 313, bit_rules_71497716_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_36378119", 314, bit_rules_36378119_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_64742834", 315, bit_rules_64742834_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_78509501", 316, bit_rules_78509501_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_81624100", 317, bit_rules_81624100_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_15023278", 318, bit_rules_15023278_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_40845880", 319, bit_rules_40845880_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_49098295", 320, bit_rules_49098295_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_65017741", 321, bit_rules_65017741_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_17055504", 322, bit_rules_17055504_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_29511455", 323, bit_rules_29511455_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_51458235", 324, bit_rules_51458235_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_58007210", 325, bit_rules_58007210_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_65586859", 326, bit_rules_65586859_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_66563379", 327, bit_rules_66563379_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_68863789", 328, bit_rules_68863789_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_71620412", 329, bit_rules_71620412_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_7728687", 330, bit_rules_7728687_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_80910345", 331, bit_rules_80910345_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_90120198", 332, bit_rules_90120198_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_51693139", 333, bit_rules_51693139_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_95060554", 334, bit_rules_95060554_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_98168553", 335, bit_rules_98168553_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_42672042", 336, bit_rules_42672042_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_59849865", 337, bit_rules_59849865_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_75736627", 338, bit_rules_75736627_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_82018448", 339, bit_rules_82018448_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_20805870", 340, bit_rules_20805870_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_36847700", 341, bit_rules_36847700_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_31275503", 342, bit_rules_31275503_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_454285", 343, bit_rules_454285_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_69186681", 344, bit_rules_69186681_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_24709565", 345, bit_rules_24709565_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_66669575", 346, bit_rules_66669575_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_74666654", 347, bit_rules_74666654_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_90036900", 348, bit_rules_90036900_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_33338699", 349, bit_rules_33338699_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_34451816", 350, bit_rules_34451816_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_86538578", 351, bit_rules_86538578_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_19726599", 352, bit_rules_19726599_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_67079357", 353, bit_rules_67079357_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_21849661", 354, bit_rules_21849661_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_24057906", 355, bit_rules_24057906_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"bit_rules_60811143", 356, bit_rules_60811143_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_12088514", 357, bit_rules_12088514_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_1233570", 358, bit_rules_1233570_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_13489626", 359, bit_rules_13489626_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_18237652", 360, bit_rules_18237652_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_34127337", 361, bit_rules_34127337_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_34844891", 362, bit_rules_34844891_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_3867694", 363, bit_rules_3867694_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_4947683", 364, bit_rules_4947683_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_50602999", 365, bit_rules_50602999_inputs, 10, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_51443192", 366, bit_rules_51443192_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_5571154", 367, bit_rules_5571154_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_69857270", 368, bit_rules_69857270_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_73044479", 369, bit_rules_73044479_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_86014048", 370, bit_rules_86014048_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_97046349", 371, bit_rules_97046349_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_46919806", 372, bit_rules_46919806_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_48030813", 373, bit_rules_48030813_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_66694247", 374, bit_rules_66694247_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_49861958", 375, bit_rules_49861958_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_71176549", 376, bit_rules_71176549_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_87055327", 377, bit_rules_87055327_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_21718732", 378, bit_rules_21718732_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_64799456", 379, bit_rules_64799456_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_7368603", 380, bit_rules_7368603_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_75345391", 381, bit_rules_75345391_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_82373850", 382, bit_rules_82373850_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_90879957", 383, bit_rules_90879957_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_27552571", 384, bit_rules_27552571_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_68496001", 385, bit_rules_68496001_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_72518617", 386, bit_rules_72518617_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"bit_rules_89445731", 387, bit_rules_89445731_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"bit_rules_17242633", 388, bit_rules_17242633_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_31687219", 389, bit_rules_31687219_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_80625194", 390, bit_rules_80625194_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_12268231", 391, bit_rules_12268231_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_23426782", 392, bit_rules_23426782_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_27558609", 393, bit_rules_27558609_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_28938211", 394, bit_rules_28938211_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_44148722", 395, bit_rules_44148722_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_6775054", 396, bit_rules_6775054_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_80363509", 397, bit_rules_80363509_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_94769480", 398, bit_rules_94769480_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_99628516", 399, bit_rules_99628516_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_30957659", 400, bit_rules_30957659_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_59668974", 401, bit_rules_59668974_inputs, 12, 3, 0, 0},
#endif
    {"bit_rules_68903905", 402, bit_rules_68903905_inputs, 12, 3, 0, 0},
#if defined ALL
    {"bit_rules_41665818", 403, bit_rules_41665818_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_503692", 404, bit_rules_503692_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_51910404", 405, bit_rules_51910404_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_66707769", 406, bit_rules_66707769_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_68891702", 407, bit_rules_68891702_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_81175840", 408, bit_rules_81175840_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_82758531", 409, bit_rules_82758531_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_87216786", 410, bit_rules_87216786_inputs, 12, 3, 0, 0},
#endif
    {"bit_rules_20626034", 411, bit_rules_20626034_inputs, 9, 3, 0, 0},
#if defined ALL
    {"bit_rules_29060689", 412, bit_rules_29060689_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_30179166", 413, bit_rules_30179166_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_37512061", 414, bit_rules_37512061_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_7344918", 415, bit_rules_7344918_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_77100651", 416, bit_rules_77100651_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_95255752", 417, bit_rules_95255752_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_11848771", 418, bit_rules_11848771_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_19878618", 419, bit_rules_19878618_inputs, 12, 3, 0, 0},
#endif
    {"bit_rules_78290422", 420, bit_rules_78290422_inputs, 12, 3, 0, 0},
#if defined ALL
    {"bit_rules_83316729", 421, bit_rules_83316729_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_1730802", 422, bit_rules_1730802_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_48801562", 423, bit_rules_48801562_inputs, 12, 3, 0, 0},
#endif
    {"bit_rules_52325942", 424, bit_rules_52325942_inputs, 12, 3, 0, 0},
#if defined ALL
    {"bit_rules_56722233", 425, bit_rules_56722233_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_60193301", 426, bit_rules_60193301_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_69940748", 427, bit_rules_69940748_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_72215299", 428, bit_rules_72215299_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_18279002", 429, bit_rules_18279002_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_59914873", 430, bit_rules_59914873_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_82330095", 431, bit_rules_82330095_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_93957088", 432, bit_rules_93957088_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_12991131", 433, bit_rules_12991131_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_13872130", 434, bit_rules_13872130_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_30597780", 435, bit_rules_30597780_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_54983713", 436, bit_rules_54983713_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_21344059", 437, bit_rules_21344059_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_38827777", 438, bit_rules_38827777_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_83145496", 439, bit_rules_83145496_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_32876668", 440, bit_rules_32876668_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"bit_rules_84013126", 441, bit_rules_84013126_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_10921426", 442, bit_rules_10921426_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_23841740", 443, bit_rules_23841740_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_70145142", 444, bit_rules_70145142_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_77264325", 445, bit_rules_77264325_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_32866777", 446, bit_rules_32866777_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"bit_rules_74998371", 447, bit_rules_74998371_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_44628564", 448, bit_rules_44628564_inputs, 12, 3, 0, 0},
#endif
    {"bit_rules_47588699", 449, bit_rules_47588699_inputs, 12, 3, 0, 0},
#if defined ALL
    {"bit_rules_89720289", 450, bit_rules_89720289_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_14076160", 451, bit_rules_14076160_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_34934563", 452, bit_rules_34934563_inputs, 11, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_88066874", 453, bit_rules_88066874_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_3855351", 454, bit_rules_3855351_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_45644993", 455, bit_rules_45644993_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_63207924", 456, bit_rules_63207924_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_90338647", 457, bit_rules_90338647_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"bit_rules_36789551", 458, bit_rules_36789551_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_77315349", 459, bit_rules_77315349_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"bit_rules_83616694", 460, bit_rules_83616694_inputs, 12, 4, 0, 0},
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
