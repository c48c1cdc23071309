#pragma once

#include "model/lists/Vocabulary.h"

#include <tl/expected.hpp>

namespace vaward::lists {

/// Why something was not understood, and what a player could answer to settle it.
struct Doubt
{
    QString why;
    std::optional<WordQuestion> question;
};

template <class T>
using Understood = tl::expected<T, Doubt>;

inline tl::unexpected<Doubt> doubt(QString why)
{
    return tl::unexpected(Doubt{std::move(why)});
}

/// Asks what the word means.
Doubt unknownType(const QString &word);

/// What some words say of units.
struct Description
{
    Entry entry;
    /// The words for a character who is with them: "general".
    QString escort;
    /// The type stands in a part of its own, beside a name or a quality.
    bool structured = false;
    QStringList guesses;
    /// The keys of the words that gave the type.
    QStringList typeWords;
    /// Their name, should nothing else give them one: "huscarls".
    QString synonym;
};

/// Reads the words for some units, without their count: "elite spearmen", "Lord Brooke's Foot - Shot (Raw)",
/// "halberdiers (infantry)". An unknown word of `shortestStart` letters may be the start of a known one.
Understood<Description> describeTroops(const Tokens &tokens, const Vocabulary &vocabulary,
                                       int shortestStart = 4);

/// Whether `words` are qualities and traits, and those that name a type too are traits that `troops` may
/// have.
bool mayBeTraitsOf(const Tokens &words, const Tokens &troops, const Vocabulary &vocabulary);
/// Whether the words are all qualities and traits, but for small ones, and there is at least one.
bool areOnlyTags(const Tokens &tokens);
/// Whether they are all terms of the rule set, but for small ones, and one is a type.
bool arePlainType(const Tokens &tokens);

} // namespace vaward::lists
