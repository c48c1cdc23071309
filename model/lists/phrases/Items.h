#pragma once

#include "model/lists/phrases/Clause.h"
#include "model/lists/words/Vocabulary.h"

namespace vaward::lists {

/// A count and its words, which may lean on those of other items: "2 heavy and 1 light cavalry".
struct Item
{
    Tokens words;
    /// Of no sort where there is none.
    Token count;
    QStringView text;
    /// The item of which these are some: the first of "6 infantry (2 elite)".
    qsizetype parent = -1;
    /// The type that a label above gives: "Trotters: 1 elite, 2 raw".
    QString kind;
    /// One that was named after them: "3 knights on the left".
    std::optional<Heading> heading;
    /// How many of the sentence's other clauses come before it.
    qsizetype place = 0;
    /// It is one of several in its sentence.
    bool listed = false;
};

/// Makes units of the items, and puts them in their places among a sentence's `others`.
Clauses withItems(const Clauses &others, QList<Item> items, const Vocabulary &vocabulary,
                  QStringList &doubts);

} // namespace vaward::lists
