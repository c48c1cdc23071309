#pragma once

#include "rules/combat/Rulebook.h"
#include "rules/field/Geometry.h"
#include "rules/set/Terms.h"

namespace vaward {

using PieceId = Index<struct PieceIdKind>;
using Pieces = Few<PieceId, 12>;
/// A place in the lists of Setup, of a caster's spells, or of the rule set's tests.
using ArrivalIndex = Index<struct ArrivalIndexKind>;
using TableIndex = Index<struct TableIndexKind>;
using SpellIndex = Index<struct SpellIndexKind>;
using TestIndex = Index<struct TestIndexKind>;
/// Stands for a marker's name, which whoever made the Setup keeps.
using MarkerName = Index<struct MarkerNameKind>;

enum class Place : std::uint8_t { Waiting, Table, Destroyed, Routed, Captured, Exited, TakenOut };

constexpr bool isLost(Place place)
{
    return place == Place::Destroyed || place == Place::Routed || place == Place::Captured;
}

/// Something that holds for a piece for a time: a spell, a formation, a rolled move, a player's own note.
struct Marker
{
    enum class Ends : std::uint8_t { WhenRemoved, AsTurnBegins, AsTurnEnds };

    MarkerName name;
    /// None for a marker that the players judge.
    TagBit tag;
    /// Zero where it carries no number.
    int number = 0;
    Ends ends = Ends::WhenRemoved;
    /// It ends when that moment of this side's turn has come `turns` times.
    SideId side = SideId::A;
    int turns = 0;

    /// It shows a move or orders that were rolled for this turn.
    bool isRoll() const { return !tag && number > 0; }
    bool operator==(const Marker &) const = default;
};

/// What a piece has done in the present side's turn.
enum class Deed : std::uint8_t {
    Moved,
    Shot,
    Fought,
    Joined,
    Rallied,
    Ordered,
    Controlled,
    Halted,
    Declined,
    Infiltrated,
    Cast,
    /// It has moved into contact, and not yet struck.
    Charged
};

/// What a piece has done in this turn, a bit each.
class Deeds
{
public:
    bool has(Deed deed) const { return (m_bits >> int(deed) & 1U) != 0; }
    bool isEmpty() const { return m_bits == 0; }
    void add(Deed deed) { m_bits |= 1U << int(deed); }
    void remove(Deed deed) { m_bits &= ~(1U << int(deed)); }
    /// Calls `visit` with each.
    void forEach(auto visit) const
    {
        for (unsigned bits = m_bits; bits != 0; bits &= bits - 1)
            visit(Deed(std::countr_zero(bits)));
    }
    bool operator==(const Deeds &) const = default;

private:
    unsigned m_bits = 0;
};

/// The situation that the players ticked for a piece when it last met an enemy.
struct PastCombat
{
    CombatKind kind = CombatKind::Melee;
    PieceId enemy;
    Few<CarriedTag, 4> ticks;
    bool operator==(const PastCombat &) const = default;
};

/// A unit or a character in a battle. Its name and its code are not the engine's business.
struct Piece
{
    enum class Kind : std::uint8_t {
        Unit,
        /// A character who acts alone, and joins and leaves units.
        Independent,
        /// A character who is part of one unit.
        Integral,
        /// A character who shares the unit's fate, and may switch.
        Attached,
        /// A character who is with no unit and never fights.
        Aloof
    };

    /// What the engine last drew its consequences from.
    struct Settled
    {
        Place place = Place::Table;
        PieceId with;
        int hits = 0;
        int strength = 0;
        bool operator==(const Settled &) const = default;
    };

    PieceId id;
    SideId side = SideId::A;
    Kind kind = Kind::Unit;
    bool general = false;
    /// The general, or a division's commander.
    bool leader = false;
    /// Summoned or raised: it neither adds to morale nor costs any.
    bool conjured = false;
    /// A dead unit that has been raised.
    bool raised = false;
    Place place = Place::Table;
    /// With positions on: it has been given one. A lost unit keeps its last.
    bool isPlaced = false;
    Base base;
    /// The inches of its move that it has used in this turn.
    double travelled = 0;
    /// The unit that a character is with (an enemy's, in disguise), or that a unit stands behind.
    PieceId with;
    /// The magician who raised it, and rolls its orders.
    PieceId master;
    /// Of a dead unit that has been raised: the unit that now has its figures.
    PieceId raisedAs;
    ArrivalIndex arrival;
    /// Its place among both sides' divisions.
    int division = 0;
    /// It has been named to lead that division, in place of a commander who fell.
    std::optional<int> succeeds;
    /// A unit's includes its integral characters'.
    int strength = 1;
    int hits = 0;
    /// Hits beyond its last.
    int excessHits = 0;
    Deeds deeds;
    Settled settled;
    std::optional<Edge> exitEdge;
    /// The enemies that it was left in melee with.
    Few<PieceId, 8> engaged;
    /// Derived: those that are `with` it, in order.
    Few<PieceId, 8> companions;
    /// Derived: with its markers and companions, and no hits.
    Fighter fighter;
    /// Derived: the same for all whose fighters are.
    std::uint64_t likeness = 0;

    PrintedType type;
    /// The tags that its type may take.
    TagSet openTags;
    /// A unit's quality and traits, a character's rank and abilities, and the scenario's special rules.
    CarriedTags tags;
    /// Tags that work once and have been used.
    TagSet spentTags;
    Few<Marker, 4> markers;
    /// Powerful spells, once for each copy cast, and the lesser spells of this turn.
    Few<SpellIndex, 16> spentSpells;
    Few<PastCombat, 1> pastCombats;

    bool isUnit() const { return kind == Kind::Unit; }
    bool isOnTable() const { return place == Place::Table; }
    bool sharesFate() const { return kind == Kind::Integral || kind == Kind::Attached; }
    /// A unit, or a character who can stand alone against one.
    bool fights() const { return isUnit() || kind == Kind::Independent; }
    bool has(Deed deed) const { return deeds.has(deed); }
    /// The hits that it can still take; none once it is lost.
    int left() const { return isLost(place) ? 0 : std::max(0, strength - hits); }
    int figure(Figure which) const { return fighter.figures[which]; }
    /// Takes the place of what was remembered of that enemy.
    void remember(CombatKind combat, PieceId enemy, const CarriedTags &ticks);

    bool operator==(const Piece &) const = default;
};

} // namespace vaward
