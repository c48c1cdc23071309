#pragma once

#include "model/lists/Vocabulary.h"

namespace vaward::lists {

/// Where a count stands, which says how far to trust it.
enum class CountForm {
    None,
    /// "3 knights".
    Bare,
    /// "3 x knights", "Knights x3", "3 units of knights".
    Marked,
    /// "Knights 3", "Knights = 3 units".
    Trailing,
    /// "Knights (3)".
    Bracketed
};

/// A stretch of a sentence with one count at most.
struct Item
{
    /// What leads up to it: "Swedes:", "and on the left".
    Tokens lead;
    Tokens words;
    int count = 1;
    CountForm form = CountForm::None;
    /// "and" stands before it, not a comma.
    bool joined = false;
};

QList<Item> itemsOf(const Tokens &sentence, const Vocabulary &vocabulary);

} // namespace vaward::lists
