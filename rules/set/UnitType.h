#pragma once

#include "rules/base/Message.h"
#include "rules/set/Ids.h"

#include <array>

namespace vaward {

/// A column of the unit chart. A rule set uses those that its mechanics read; distances are in its own unit.
enum class Figure {
    Move,
    /// Zero where the unit does not shoot.
    Range,
    Strength,
    ShootDice,
    MeleeDice,
    /// Melee defence or power to the front, as the mechanic has it.
    Front,
    Flank,
    MissileDefence,
    /// Added to a die that is read as hits.
    ShootScore,
    MeleeScore
};
constexpr int figureCount = int(Figure::MeleeScore) + 1;

struct Figures
{
    std::array<int, figureCount> values{};

    int &operator[](Figure figure) { return values[size_t(figure)]; }
    int operator[](Figure figure) const { return values[size_t(figure)]; }
    bool operator==(const Figures &) const = default;
};

struct UnitType
{
    TypeId id;
    RuleText name;
    /// For tiles and labels; the name serves where it is empty.
    RuleText shortName;
    RuleText notes;
    Figures figures;
    /// Figures that are Vaward's ruling, not the author's.
    QList<Figure> ruled;
    /// Its classes, such as mounted. A type also counts as a tag with its own id.
    QList<TagId> tags;
    /// For an army's own type: the rule set's type that it counts as.
    TypeId like;
    /// What typed lists may call it, besides its id and names.
    QStringList words;
    /// One of the source's optional troops.
    bool optional = false;
    /// The ruling behind the `ruled` figures.
    RulingId ruling;

    bool operator==(const UnitType &) const = default;
};

} // namespace vaward
