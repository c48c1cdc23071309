#pragma once

#include <QFlags>
#include <QString>

#include <optional>

// The small words that hold a list together. Those for troops are data in each rule set.

namespace vaward::lists {

enum class WordRole {
    /// "units", "regiments": what a count counts.
    Counter = 1 << 0,
    Filler = 1 << 1,
    Article = 1 << 2,
    /// "had", "consisted": what stands between an army and its troops.
    Muster = 1 << 3,
    /// "left", "vanguard", "brigade".
    Division = 1 << 4,
    Army = 1 << 5,
    Commander = 1 << 6,
    General = 1 << 7,
    /// "Sir", "Earl".
    Title = 1 << 8,
    /// "dice", "lost": a sentence with one is of rules or of a battle's course.
    NotAList = 1 << 9,
    Preposition = 1 << 10,
    /// "points", "turns": a number before one is no count of troops.
    Measure = 1 << 11,
    /// "figures", "ranks".
    Figures = 1 << 12,
    Total = 1 << 13,
    /// "some", "about", "or".
    Vague = 1 << 14,
    Pronoun = 1 << 15,
    /// "against", "while": the other side follows.
    Versus = 1 << 16,
    Each = 1 << 17,
    /// "including", "which": some of the units just counted.
    Part = 1 << 18,
    /// "led", "under".
    Leading = 1 << 19,
    /// A full stop after one ends no sentence.
    Abbreviation = 1 << 20,
    /// "turn", "no": a number after one is a label.
    Numbered = 1 << 21,
    /// "hi", "cheers", "subject".
    Courtesy = 1 << 22,
    /// It names a side, even where it is a quality too, as "green" is.
    Colour = 1 << 23,
    /// "hero", "wizard": a character who commands only if the list says so.
    Adventurer = 1 << 24,
    /// "javelins": after "with" it is what units carry, even where it names a type too.
    Weapon = 1 << 25,
    /// "foot", "heavy": too broad to be a unit's name.
    Broad = 1 << 26,
    /// "de", "von": in a person's name, though in lower case.
    Particle = 1 << 27
};
Q_DECLARE_FLAGS(WordRoles, WordRole)
Q_DECLARE_OPERATORS_FOR_FLAGS(WordRoles)

/// In lower case, without accents or apostrophes.
QString folded(QStringView word);
/// A folded word in the singular, and written out if it is a common abbreviation.
QString stemOf(const QString &word);

WordRoles rolesOf(const QString &word);
std::optional<int> numberNamed(const QString &word);

} // namespace vaward::lists
