// Edit distance between names, ignoring case, where swapping two neighbours is one edit.
#include "support/spelling.h"

enum { LONGEST_NAME = 63 };

static bool same_letter(char a, char b) { return (a | ' ') == (b | ' '); }

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static size_t edit_distance(String a, String b) {
  unsigned char cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
  for (size_t i = 0; i <= a.size; i++)
    for (size_t j = 0; j <= b.size; j++) {
      size_t best = i + j;
      if (i && j)
        best = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                       cost[i - 1][j - 1] + !same_letter(a.data[i - 1], b.data[j - 1]));
      if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
        best = smaller(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = (unsigned char)best;
    }
  return cost[a.size][b.size];
}

void spelling_offer(Spelling *spelling, String candidate) {
  if (!candidate.size || candidate.size > LONGEST_NAME || spelling->word.size > LONGEST_NAME)
    return;
  size_t distance = edit_distance(spelling->word, candidate);
  bool is_near = distance <= (spelling->word.size + 1) / 3;
  if (is_near && (!spelling->nearest.size || distance < spelling->distance)) {
    spelling->nearest = candidate;
    spelling->distance = distance;
  }
}
