/* The three AVX-512 instructions of the fast counter in plain C, so that its 64-byte path runs on
 * any machine. This tests the lesson's logic, not the instructions. */
#include <stdint.h>
#include <string.h>
#define __AVX512VBMI2__ 1

typedef int16_t __m512i [[gnu::vector_size(64)]];

static inline uint32_t _mm512_testn_epi16_mask(__m512i a, __m512i b)
{
    uint32_t zeros = 0;
    for (int i = 0; i < 32; i++)
        zeros |= (uint32_t)!(a[i] & b[i]) << i;
    return zeros;
}

static inline __m512i _mm512_maskz_compress_epi16(uint32_t keep, __m512i v)
{
    __m512i packed = {0};
    for (int i = 0, to = 0; i < 32; i++)
        if (keep >> i & 1)
            packed[to++] = v[i];
    return packed;
}

static inline void _mm512_storeu_si512(void *to, __m512i v)
{
    memcpy(to, &v, sizeof v);
}
