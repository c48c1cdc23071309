#pragma once

#include "model/scenario/Scenario.h"

namespace vaward {

/// "A7" for a unit, "AC2" for a character.
using PieceCode = QString;

enum class Place { Waiting, Table, Destroyed, Routed, Captured, Exited, TakenOut };

constexpr bool isLost(Place place)
{
    return place == Place::Destroyed || place == Place::Routed || place == Place::Captured;
}

/// Something that holds for a piece for a time: a spell, a formation, a player's own note.
struct Marker
{
    enum class Ends { WhenRemoved, AsTurnBegins, AsTurnEnds };

    Message name;
    /// None for a marker that the players judge.
    TagId tag;
    /// Zero where it carries no number.
    int number = 0;
    Ends ends = Ends::WhenRemoved;
    /// It ends when that moment of this side's turn has come `turns` times.
    SideId side = SideId::A;
    int turns = 0;
    /// Its number is a distance.
    bool isDistance = false;

    bool operator==(const Marker &) const = default;
};

/// What a piece has done in the present side's turn.
enum class Deed {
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
    Cast
};

/// A unit or a character in a game.
struct Piece
{
    enum class Kind {
        Unit,
        /// A character who acts alone, and joins and leaves units.
        Independent,
        /// A character who is part of one unit.
        Integral,
        /// A character who shares his unit's fate, and may switch.
        Attached,
        /// A character who is with no unit and never fights.
        Aloof
    };

    PieceCode code;
    SideId side = SideId::A;
    Kind kind = Kind::Unit;
    Message name;
    /// For tiles: "Light Cav", "Earl".
    Message shortName;
    /// Where it comes from. A unit that came into being in play has no number.
    ForceId force;
    UnitNumber number;
    CharacterId character;
    /// Its place in GameState::divisions.
    int division = 0;
    TypeId type;
    /// A unit's quality and traits, a character's rank and abilities, and the scenario's special rules.
    TagCounts tags;
    bool general = false;
    /// The general, or a division's commander.
    bool leader = false;
    /// Summoned or raised: it neither adds to morale nor costs any.
    bool conjured = false;
    ReinforcementId reinforcement;

    Place place = Place::Table;
    /// A unit's includes its integral characters'.
    int strength = 1;
    int hits = 0;
    /// Hits beyond its last, which count after all if earlier ones are taken back.
    int excessHits = 0;
    /// The unit that a character is with (an enemy's, in disguise), or that a unit stands behind.
    PieceCode with;
    QList<Marker> markers;
    QList<Deed> deeds;
    /// The enemies that it was left in melee with.
    QList<PieceCode> engaged;
    /// Its situation in its last melee with each enemy, and in its last shot at or from each.
    QMap<PieceCode, TagCounts> meleeTicks;
    QMap<PieceCode, TagCounts> shootingTicks;
    /// Tags that work once and have been used.
    QList<TagId> spentTags;
    /// Powerful spells, once for each copy cast, and the lesser spells of this turn.
    QList<SpellId> spentSpells;
    /// A dead unit that has been raised.
    bool raised = false;
    std::optional<Edge> exitEdge;

    bool isUnit() const { return kind == Kind::Unit; }
    bool isOnTable() const { return place == Place::Table; }
    bool sharesFate() const { return kind == Kind::Integral || kind == Kind::Attached; }
    bool has(Deed deed) const { return deeds.contains(deed); }
    /// The hits that it can still take; none once it is lost.
    int left() const { return isLost(place) ? 0 : std::max(0, strength - hits); }

    bool operator==(const Piece &) const = default;
};

} // namespace vaward
