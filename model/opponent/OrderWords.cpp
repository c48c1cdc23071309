#include "model/opponent/OrderWords.h"

#include "model/game/commands/RequestText.h"
#include "model/game/state/PieceWords.h"
#include "model/game/state/TableLayout.h"
#include "model/scenario/ScenarioText.h"
#include "model/scenario/Squares.h"
#include "rules/base/Tr.h"
#include "rules/commander/Plan.h"

namespace vaward {
namespace {

QString objectiveName(const GameState &state, ObjectiveIndex objective)
{
    return objective ? state.scenario().objectives[qsizetype(objective.place())].name : QString();
}

QString compassText(double facing)
{
    const std::array points{Tr::tr("north"), Tr::tr("north-east"), Tr::tr("east"), Tr::tr("south-east"),
                            Tr::tr("south"), Tr::tr("south-west"), Tr::tr("west"), Tr::tr("north-west")};
    return points[size_t(std::lround(facing / 45)) % points.size()];
}

/// The nearest enemy or objective that is straight ahead, or else a point of the compass.
QString facingText(const GameState &state, const Piece &piece, const Base &base)
{
    constexpr double straightAhead = 0.97;
    double nearest = 24;
    QString text = compassText(base.facing);
    const auto consider = [&](Point place, const QString &name) {
        if (const Point line = place - base.at; line.length() > base.halfDepth && line.length() < nearest
                                                && line.unit().dot(base.ahead) > straightAhead) {
            nearest = line.length();
            text = name;
        }
    };
    for (const Piece &enemy : state.pieces) {
        if (enemy.side != piece.side && takesRoom(enemy))
            consider(enemy.base.at, labelOf(state, enemy.id).shown());
    }
    for (size_t place = 0; place < state.setup().objectives.size(); ++place) {
        if (const std::optional<Point> &marker = state.setup().objectives[place].at)
            consider(*marker, objectiveName(state, ObjectiveIndex(place)));
    }
    return text;
}

QString advanceText(const GameState &state, const order::Advance &advance, const DistanceStyle &distances)
{
    const Field &field = *state.setup().field;
    const Piece &piece = state[advance.piece];
    const Base &start = baseOf(state, piece);
    const Base end = piece.base.posed(advance.path.last(), advance.facing.value_or(start.facing));
    const Point line = end.at - start.at;
    const QString length = distanceText(std::max(0.5, std::round(2 * line.length() / field.inches(1)) / 2),
                                        state.rules().scale, distances);
    if (const std::optional<Edge> edge = edgeCrossed(field, end.at))
        return Tr::tr("leave by the %1.").arg(edgeText(*edge));
    for (const Piece &enemy : state.pieces) {
        if (enemy.side == piece.side || !piece.isUnit() || !takesRoom(enemy)
            || !hasInFront(field, end, enemy.base))
            continue;
        const BaseFace face = faceHit(field, enemy.base, end);
        return (face == BaseFace::Front  ? Tr::tr("charge %1 into the front of %2.")
                : face == BaseFace::Rear ? Tr::tr("charge %1 into the rear of %2.")
                                         : Tr::tr("charge %1 into the flank of %2."))
            .arg(length, labelOf(state, enemy.id).shown());
    }
    const QString facing = facingText(state, piece, end);
    if (line.length() < contactGap)
        return Tr::tr("turn to face %1.").arg(facing);
    const double forwards = line.unit().dot(start.ahead);
    return (forwards > 0.7    ? Tr::tr("advance %1 to %2, face %3.")
            : forwards < -0.7 ? Tr::tr("fall back %1 to %2, face %3.")
                              : Tr::tr("move %1 to %2, face %3."))
        .arg(length, squareAt(tableFor(state.scenario()).map, {end.at.x, end.at.y}), facing);
}

/// Gives the words for each kind of order.
class OrderSpeaker
{
public:
    const GameState &state;
    const DistanceStyle &distances;

    QString operator()(const order::Advance &o) const { return advanceText(state, o, distances); }
    QString operator()(const order::Face &o) const
    {
        return Tr::tr("turn to face %1.")
            .arg(facingText(state, state[o.piece],
                            state[o.piece].base.posed(state[o.piece].base.at, o.facing)));
    }
    QString operator()(const order::Shoot &o) const
    {
        return Tr::tr("shoot at %1.").arg(label(o.defender.piece));
    }
    QString operator()(const order::Melee &o) const
    {
        return Tr::tr("fight %1.").arg(label(o.defender.piece));
    }
    QString operator()(const order::Challenge &o) const
    {
        return Tr::tr("challenge %1.").arg(label(o.defender.piece));
    }
    QString operator()(const order::Retreat &) const { return Tr::tr("retreat."); }
    QString operator()(const order::Pursue &) const { return Tr::tr("pursue."); }
    QString operator()(const order::Rally &) const { return Tr::tr("rally."); }
    QString operator()(const order::Recover &) const { return Tr::tr("roll to heal."); }
    QString operator()(const order::Capture &) const { return Tr::tr("roll to get away."); }
    QString operator()(const order::SwitchAmmunition &) const { return Tr::tr("take up fresh ammunition."); }
    QString operator()(const order::Join &o) const { return Tr::tr("join %1.").arg(label(o.unit)); }
    QString operator()(const order::Leave &o) const
    {
        return Tr::tr("leave %1.").arg(label(state[o.piece].with));
    }
    QString operator()(const order::Infiltrate &o) const
    {
        return Tr::tr("join %1 in disguise.").arg(label(o.unit));
    }
    QString operator()(const order::AddMarker &o) const
    {
        return Tr::tr("take up the formation “%1”.").arg(state.game().nameOf(o.name).shown());
    }
    QString operator()(const order::Unmark &o) const
    {
        return Tr::tr("give up the formation “%1”.").arg(state.game().nameOf(o.name).shown());
    }
    QString operator()(const order::Cast &o) const
    {
        const QString spell = state.setup().spellsOf(o.caster)[o.spell.place()].spell.name.shown();
        return o.targets.isEmpty() ? Tr::tr("cast %1.").arg(spell)
                                   : Tr::tr("cast %1 on %2.").arg(spell, labelsOf(state, o.targets).shown());
    }
    QString operator()(const order::Skip &o) const
    {
        return (o.piece ? Tr::tr("forgo %1.") : Tr::tr("Forgo %1.")).arg(pendingName(o.kind).shown());
    }
    QString operator()(const order::Control &o) const
    {
        return Tr::tr("A control check for %1.").arg(labelsOf(state, o.units).shown());
    }
    QString operator()(const order::Reroll &o) const
    {
        return Tr::tr("The general’s second roll for %1.").arg(labelsOf(state, o.units).shown());
    }
    QString operator()(const order::TakeTest &o) const
    {
        return o.side ? Tr::tr("A test for the whole army.")
                      : Tr::tr("A test for %1.").arg(labelsOf(state, o.units).shown());
    }
    QString operator()(const order::Raise &o) const
    {
        return Tr::tr("Raise %1.").arg(labelsOf(state, o.dead).shown());
    }
    QString operator()(const order::RollOrders &) const { return Tr::tr("Roll for orders."); }
    QString operator()(const order::RollMorale &) const { return Tr::tr("Roll for morale."); }
    QString operator()(const order::RollStartingHits &) const
    {
        return Tr::tr("Roll for the hits that units start with.");
    }
    QString operator()(const order::RollOnTable &) const { return Tr::tr("Roll on the scenario’s table."); }
    QString operator()(const order::FirstMove &) const { return Tr::tr("Take the first move."); }
    QString operator()(const order::Concede &) const { return Tr::tr("Concede the battle."); }
    QString operator()(const order::Arrive &o) const
    {
        const Reinforcement &coming = state.scenario().reinforcements[qsizetype(o.arrival.place())];
        if (coming.arrival == ArrivalRule::OnRoll)
            return coming.secret ? Tr::tr("Make a secret roll.")
                                 : Tr::tr("Roll for %1.").arg(troopsText(state.scenario(), coming.troops));
        return Tr::tr("Bring on %1.")
            .arg(coming.secret ? Tr::tr("a surprise") : troopsText(state.scenario(), coming.troops));
    }
    /// The commander gives none of the others.
    QString operator()(const auto &o) const { return commandFor(state, {o}).text(); }

private:
    QString label(PieceId piece) const { return labelOf(state, piece).shown(); }
};

} // namespace

QString orderText(const GameState &state, const Order &order, const DistanceStyle &distances)
{
    return std::visit(OrderSpeaker{state, distances}, order);
}

QString standingText(const GameState &state, const Reason &reason)
{
    if (reason.kind == Reason::Kind::FightOn)
        return Tr::tr("stay and fight %1.").arg(labelOf(state, reason.enemy).shown());
    if (reason.kind == Reason::Kind::Weaken)
        return Tr::tr("stand, then shoot at %1.").arg(labelOf(state, reason.enemy).shown());
    return Tr::tr("stand.");
}

QString reasonText(const GameState &state, const Reason &reason)
{
    const QString enemy = reason.enemy ? labelOf(state, reason.enemy).shown() : QString();
    using enum Reason::Kind;
    // clang-format off
    switch (reason.kind) {
    case Close: return Tr::tr("To get at %1.").arg(enemy);
    case GetInRange: return Tr::tr("To get %1 in range.").arg(enemy);
    case SeekFlank: return Tr::tr("To get round the flank of %1.").arg(enemy);
    case Attack: return Tr::tr("It should have the better of %1.").arg(enemy);
    case HitFlank: return Tr::tr("To catch %1 facing the wrong way.").arg(enemy);
    case Support: return Tr::tr("To help finish %1.").arg(enemy);
    case Retire: return Tr::tr("It is too badly hurt to face %1.").arg(enemy);
    case Press: return Tr::tr("The odds are poor, but waiting would be worse.");
    case Weaken: return Tr::tr("To weaken %1.").arg(enemy);
    case Evade: return Tr::tr("To keep out of the reach of %1.").arg(enemy);
    case FaceThreat: return Tr::tr("So as not to fight %1 with its flank.").arg(enemy);
    case Formation: return Tr::tr("To withstand a charge by %1.").arg(enemy);
    case FightOn: return Tr::tr("It is locked in melee.");
    case Wait: return Tr::tr("To let %1 be the one to come within reach.").arg(enemy);
    case GoodGround: return Tr::tr("To meet %1 on good ground.").arg(enemy);
    case KeepLine: return Tr::tr("To keep its place in the line.");
    case Guard: return Tr::tr("To bar the crossing to %1.").arg(enemy);
    case StandInDepth: return Tr::tr("To add its weight to the unit in front.");
    case NoOrders: return Tr::tr("No orders are left for it.");
    case Take: return Tr::tr("To take %1.").arg(objectiveName(state, reason.objective));
    case Hold: return Tr::tr("To hold %1.").arg(objectiveName(state, reason.objective));
    case Leave: return Tr::tr("To get off the %1.").arg(edgeText(reason.edge));
    case None: break;
    }
    // clang-format on
    return {};
}

QString reasonText(const GameState &state, const Order &order, const Reason &reason)
{
    const auto moving = [&](PieceId piece) {
        return state[piece].isUnit() ? reasonText(state, reason) : Tr::tr("To keep up with the army.");
    };
    return std::visit(
        Overloaded{
            [&](const order::Advance &given) { return moving(given.piece); },
            [&](const order::Face &) { return reasonText(state, reason); },
            [&](const order::Shoot &) { return reasonText(state, reason); },
            [&](const order::AddMarker &) { return reasonText(state, reason); },
            [](const order::Unmark &) { return Tr::tr("The danger has passed."); },
            [](const order::Melee &) { return Tr::tr("It is locked in melee."); },
            [](const order::Challenge &) { return Tr::tr("The odds favour the challenger."); },
            [](const order::Rally &) { return Tr::tr("It needs it most."); },
            [](const order::Join &) { return Tr::tr("To lend it strength."); },
            [](const order::Leave &) { return Tr::tr("So that the unit can move while the spell is cast."); },
            [](const order::Cast &) { return Tr::tr("It does the most good there."); },
            [](const order::Pursue &) { return Tr::tr("To press the advantage."); },
            [](const order::Concede &) { return Tr::tr("The army can attack no more."); },
            [](const auto &) { return QString(); }},
        order);
}

QString intentText(const GameState &state, const Plan &plan)
{
    QStringList aims;
    for (const Mission &mission : plan.missions) {
        const QString objective = objectiveName(state, mission.objective);
        if (mission.kind == Mission::Kind::Leave)
            aims.append(Tr::tr("get off the %1").arg(edgeText(mission.edge)));
        else if (mission.kind == Mission::Kind::Hold)
            aims.append((state.holders[mission.objective.place()] == state.side ? Tr::tr("hold %1")
                                                                                : Tr::tr("take %1"))
                            .arg(objective));
    }
    if (std::ranges::count(plan.missions, Mission::Kind::Fight, &Mission::kind) > 0)
        aims.append(plan.posture == Plan::Posture::Defend     ? Tr::tr("keep their ground")
                    : plan.posture == Plan::Posture::Approach ? Tr::tr("close in with care")
                                                              : Tr::tr("press the attack"));
    aims.removeDuplicates();
    return aims.isEmpty() ? QString() : Tr::tr("Their plan: %1.").arg(joinedWithAnd(aims));
}

} // namespace vaward
