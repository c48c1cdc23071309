#include "model/game/record/StateFields.h"

namespace vaward {

using json::Of;
using json::optional;
using json::required;

json::Names<Place> jsonNames(Of<Place>)
{
    using enum Place;
    return {{Waiting, "waiting"},   {Table, "table"},   {Destroyed, "destroyed"}, {Routed, "routed"},
            {Captured, "captured"}, {Exited, "exited"}, {TakenOut, "out"}};
}

json::Names<Pending::Kind> jsonNames(Of<Pending::Kind>)
{
    using enum Pending::Kind;
    return {{First, "first"},
            {Choice, "choice"},
            {Morale, "morale"},
            {ArmyTest, "army-test"},
            {SpellTest, "spell-test"},
            {Raise, "raise"},
            {Capture, "capture"},
            {Unmasked, "unmasked"},
            {Retreat, "retreat"},
            {Pursuit, "pursuit"},
            {PartingBlow, "parting-blow"},
            {Notice, "notice"}};
}

json::Names<Verdict::Cause> jsonNames(Of<Verdict::Cause>)
{
    using enum Verdict::Cause;
    return {{Broken, "broken"},        {WipedOut, "wiped-out"},    {Exit, "exit"},
            {TurnLimit, "turn-limit"}, {OutOfTime, "out-of-time"}, {Concession, "concession"},
            {Agreement, "agreement"}};
}

json::Names<Deed> jsonNames(Of<Deed>)
{
    using enum Deed;
    return {{Moved, "moved"},
            {Shot, "shot"},
            {Fought, "fought"},
            {Joined, "joined"},
            {Rallied, "rallied"},
            {Ordered, "ordered"},
            {Controlled, "controlled"},
            {Halted, "halted"},
            {Declined, "declined"},
            {Infiltrated, "infiltrated"},
            {Cast, "cast"}};
}

json::Names<Marker::Ends> jsonNames(Of<Marker::Ends>)
{
    using enum Marker::Ends;
    return {{WhenRemoved, "when-removed"}, {AsTurnBegins, "as-turn-begins"}, {AsTurnEnds, "as-turn-ends"}};
}

json::Schema<Marker> jsonSchema(Of<Marker>)
{
    return {required("name", &Marker::name),          optional("tag", &Marker::tag),
            optional("number", &Marker::number),      optional("ends", &Marker::ends),
            optional("side", &Marker::side),          optional("turns", &Marker::turns),
            optional("distance", &Marker::isDistance)};
}

json::Schema<Pending> jsonSchema(Of<Pending>)
{
    return {required("kind", &Pending::kind),     required("side", &Pending::side),
            optional("piece", &Pending::piece),   optional("other", &Pending::other),
            optional("number", &Pending::number), optional("test", &Pending::test),
            optional("spell", &Pending::spell),   optional("text", &Pending::text)};
}

json::Schema<Verdict> jsonSchema(Of<Verdict>)
{
    return {required("cause", &Verdict::cause), optional("winner", &Verdict::winner),
            optional("grade", &Verdict::grade), required("headline", &Verdict::headline),
            required("why", &Verdict::why),     required("turn", &Verdict::turn)};
}

namespace {

template <class Owner, class T>
StateField<Owner> stateField(const char *key, T Owner::*member, Carry carry = Carry::Holds,
                             json::Range range = {})
{
    return {QLatin1String(key), carry,
            [=](const Owner &first, const Owner &second) { return !(first.*member == second.*member); },
            [=](const Owner &owner) {
                const QJsonValue value = json::write(owner.*member);
                return value.isUndefined() ? QJsonValue() : value;
            },
            [=](Owner &owner, const QJsonValue &value) {
                T read{};
                if (!json::isA<T, std::optional> || !value.isNull())
                    json::readValue(json::Node(value), read, range);
                owner.*member = std::move(read);
            }};
}

} // namespace

const StateFields<GameState> &fieldsOf(const GameState &)
{
    static const StateFields<GameState> fields{
        stateField("turn", &GameState::turn, Carry::Fades, {1, 1'000'000}),
        stateField("first", &GameState::first, Carry::Fades),
        stateField("side", &GameState::side, Carry::Fades),
        stateField("phase", &GameState::phase, Carry::Fades),
        stateField("options", &GameState::options),
        stateField("solo", &GameState::solo),
        stateField("stream", &GameState::stream, Carry::Fades, {0, 100'000'000}),
        stateField("held_by_a", &GameState::heldByA),
        stateField("held_by_b", &GameState::heldByB),
        stateField("pending", &GameState::pending, Carry::Fades),
        stateField("result", &GameState::result),
        stateField("playing_on", &GameState::playingOn),
    };
    return fields;
}

const StateFields<SideState> &fieldsOf(const SideState &)
{
    static const StateFields<SideState> fields{
        stateField("turn_begun", &SideState::turnBegun, Carry::Fades),
        stateField("routed", &SideState::routed),
        stateField("commanders_lost", &SideState::commandersLost, Carry::Adds),
        stateField("misses_command", &SideState::missesCommand),
        stateField("command_over", &SideState::commandOver, Carry::Fades),
        stateField("second_rolls", &SideState::secondRolls, Carry::Fades),
        stateField("morale_dice", &SideState::moraleDice),
        stateField("delayed", &SideState::delayed, Carry::Fades),
    };
    return fields;
}

const StateFields<Piece> &fieldsOf(const Piece &)
{
    static const StateFields<Piece> fields{
        stateField("hits", &Piece::hits, Carry::Adds),
        stateField("excess_hits", &Piece::excessHits, Carry::Adds),
        stateField("deeds", &Piece::deeds, Carry::Fades),
        stateField("engaged", &Piece::engaged, Carry::Fades),
        stateField("melee_ticks", &Piece::meleeTicks),
        stateField("shooting_ticks", &Piece::shootingTicks),
        stateField("place", &Piece::place),
        stateField("strength", &Piece::strength),
        stateField("with", &Piece::with),
        stateField("markers", &Piece::markers),
        stateField("spent_tags", &Piece::spentTags),
        stateField("spent_spells", &Piece::spentSpells),
        stateField("raised", &Piece::raised),
        stateField("exit_edge", &Piece::exitEdge),
        // These are set once, for a unit that comes into being in play.
        stateField("side", &Piece::side),
        stateField("name", &Piece::name),
        stateField("short_name", &Piece::shortName),
        stateField("force", &Piece::force),
        stateField("type", &Piece::type),
        stateField("tags", &Piece::tags),
        stateField("conjured", &Piece::conjured),
        stateField("division", &Piece::division),
    };
    return fields;
}

} // namespace vaward
