#include "model/game/commands/Consequences.h"

#include "model/game/NewGame.h"
#include "model/game/Victory.h"

namespace vaward {
namespace {

void updateStrength(Play &play, Piece &piece, const Piece *was)
{
    piece.strength = play.battle().strengthOf(piece);
    const bool staysDead = was && was->place == Place::Destroyed && piece.place == Place::Destroyed
                           && was->hits == piece.hits && was->hits >= was->strength;
    piece.hits = staysDead ? piece.strength : std::clamp(piece.hits, 0, piece.strength);
    if (piece.hits < piece.strength)
        piece.excessHits = 0;
    if (piece.sharesFate() && !piece.with.isEmpty())
        return;
    if (piece.isOnTable() && piece.hits >= piece.strength)
        piece.place = Place::Destroyed;
    else if (piece.place == Place::Destroyed && piece.hits < piece.strength)
        piece.place = Place::Table;
}

void updateStrengths(Play &play, const GameState &before)
{
    QSet<PieceCode> touched;
    for (const Piece &piece : std::as_const(play.state).pieces()) {
        const Piece *was = before.piece(piece.code);
        if (!was || *was != piece || before.options != play.state.options)
            touched.unite({piece.code, piece.with, was ? was->with : PieceCode()});
    }
    // A unit's strength rests on its characters'.
    for (const bool units : {false, true}) {
        for (Piece &piece : play.state.pieces()) {
            if (piece.isUnit() == units && touched.contains(piece.code))
                updateStrength(play, piece, before.piece(piece.code));
        }
    }
}

void leaveAlone(Play &play, Piece &character, const Piece &unit)
{
    for (const PieceCode &code : unit.engaged) {
        if (Piece *enemy = play.state.piece(code); enemy && enemy->isOnTable())
            engage(character, *enemy);
    }
    if (!character.engaged.isEmpty())
        leaveCaptureDue(play, character, character.engaged.first());
}

void updateCompanions(Play &play)
{
    for (Piece &piece : play.state.pieces()) {
        const Piece *unit = piece.with.isEmpty() ? nullptr : play.state.piece(piece.with);
        if (unit && piece.sharesFate()) {
            piece.place = piece.hits >= piece.strength ? Place::Destroyed : unit->place;
        } else if (!unit || !unit->isOnTable() || !piece.isOnTable()) {
            piece.with.clear();
            if (unit && piece.isOnTable() && !piece.isUnit() && piece.side == unit->side
                && unit->place == Place::Destroyed)
                leaveAlone(play, piece, *unit);
        }
    }
    for (Piece &piece : play.state.pieces()) {
        if (!piece.isOnTable() && !piece.engaged.isEmpty())
            disengage(play.state, piece);
    }
}

/// The test that his death brings on his army, if any.
const Routine *routineForLoss(const Battle &battle, const Piece &character)
{
    const Routine *routine = character.general ? battle.routine(Routine::Kind::GeneralLost) : nullptr;
    return routine ? routine : battle.routine(Routine::Kind::CharacterLost);
}

void mourn(Play &play, const Piece &character)
{
    const Battle battle = play.battle();
    if (const Routine *routine = routineForLoss(battle, character))
        play.addPending({.kind = Pending::Kind::ArmyTest,
                         .side = character.side,
                         .piece = character.code,
                         .test = routine->test});
    if (&character == play.state.generalOf(character.side) && battle.routine(Routine::Kind::Command)
        && play.state.of(character.side).commandersLost == 0)
        loseCommander(play, character.side);
}

void reportPlaces(Play &play, const GameState &before)
{
    QList<const Piece *> routed;
    for (const Piece &piece : std::as_const(play.state).pieces()) {
        const Piece *was = before.piece(piece.code);
        if (!was || was->place == piece.place || (!isLost(was->place) && !isLost(piece.place)))
            continue;
        if (piece.place == Place::Routed)
            routed.append(&piece);
        else
            play.tell(placeText(piece));
        if (!piece.isUnit() && piece.place == Place::Destroyed) {
            mourn(play, piece);
        } else if (&piece == play.state.generalOf(piece.side) && !isLost(piece.place)) {
            play.state.of(piece.side).commandersLost = 0;
            play.state.of(piece.side).missesCommand = false;
        }
    }
    if (!routed.isEmpty())
        play.tell(Message::tr("Routed: %1.").arg(labelsOf(routed)));
}

void reportMorale(Play &play, const GameState &before, SideId side)
{
    const Battle battle = play.battle();
    const Morale was = moraleOf(battle.scenario, before, side);
    const Morale now = battle.morale(side);
    if (play.rules().breakRule.kind == BreakRule::Kind::RollsEachLoss && now.level) {
        for (int lost = was.unitsLost + 1; lost <= now.unitsLost; ++lost)
            play.addPending({.kind = Pending::Kind::Morale, .side = side, .number = lost});
    }
    if (was.broken && !now.broken && play.rules().breakRule.kind == BreakRule::Kind::StopsAttacking)
        play.tell(Message::tr("%1 may shoot and attack again.").arg(battle.sideName(side)));
    if (!now.broken || was.broken)
        return;
    if (battle.isStopped(side))
        play.tell(Message::tr("%1 may no longer shoot or attack.").arg(battle.sideName(side)));
    else if (battle.routine(Routine::Kind::PartingBlow))
        play.addPending({.kind = Pending::Kind::PartingBlow, .side = enemyOf(side)});
}

/// A character whose captor has gone is still in danger from any other enemy in contact.
void updateCaptors(GameState &state)
{
    for (Pending &pending : state.pending) {
        const Piece *character =
            pending.kind == Pending::Kind::Capture ? state.piece(pending.piece) : nullptr;
        if (character && !character->engaged.isEmpty() && !character->engaged.contains(pending.other))
            pending.other = character->engaged.first();
    }
}

bool isObsolete(const Battle &battle, const Pending &pending)
{
    const Piece *piece = battle.state.piece(pending.piece);
    const Piece *other = battle.state.piece(pending.other);
    switch (pending.kind) {
    case Pending::Kind::Morale: {
        const Morale morale = battle.morale(pending.side);
        return morale.broken || morale.toBreak != 0 || morale.unitsLost < pending.number;
    }
    case Pending::Kind::ArmyTest:
        return !piece || piece->place != Place::Destroyed || !routineForLoss(battle, *piece)
               || battle.unitsOf(pending.side).isEmpty();
    case Pending::Kind::Capture:
    case Pending::Kind::Unmasked:
        return !piece || !other || !piece->isOnTable() || !piece->with.isEmpty()
               || !piece->engaged.contains(other->code);
    case Pending::Kind::Retreat:
        return !piece || !piece->isOnTable();
    case Pending::Kind::Pursuit:
        return !piece || !other || !piece->isOnTable() || !other->isOnTable();
    case Pending::Kind::PartingBlow:
        return !battle.morale(enemyOf(pending.side)).broken;
    default:
        return false;
    }
}

void reportResult(Play &play, const GameState &before)
{
    GameState &state = play.state;
    const std::optional<Verdict> verdict = presentVerdict(play.battle());
    if (verdict != state.result)
        state.playingOn = false;
    state.result = verdict;
    if (verdict && verdict != before.result)
        play.tell(verdictText(*verdict));
}

} // namespace

void followThrough(Play &play, const GameState &before)
{
    updateStrengths(play, before);
    updateCompanions(play);
    reportPlaces(play, before);
    for (const SideId side : bothSides)
        reportMorale(play, before, side);
    updateCaptors(play.state);
    QList<Pending> pending = play.state.pending;
    pending.removeIf([&](const Pending &each) { return isObsolete(play.battle(), each); });
    play.state.pending = pending;
    reportResult(play, before);
}

void takeHits(Play &play, Piece &piece, int hits)
{
    const int taken = std::min(hits, piece.left());
    piece.hits += taken;
    passOnHits(play, piece, hits - taken);
}

void passOnHits(Play &play, Piece &unit, int hits)
{
    for (const Piece *found : play.battle().charactersWith(unit)) {
        const int taken = found->kind == Piece::Kind::Independent ? std::min(hits, found->left()) : 0;
        if (taken <= 0)
            continue;
        play.state.piece(found->code)->hits += taken;
        hits -= taken;
        if (!play.state.hidesHits())
            play.tell(Message::tr("%1 takes %2 that %3 could not.")
                          .arg(found->name)
                          .arg(hitsText(taken))
                          .arg(unit.code));
    }
    unit.excessHits += std::max(0, hits);
}

void leaveCaptureDue(Play &play, const Piece &character, const PieceCode &captor)
{
    if (!play.battle().routine(Routine::Kind::Capture))
        return;
    // One roll serves, however many enemies he has fought.
    play.dropPending(Pending::Kind::Capture, character.code);
    play.addPending({Pending::Kind::Capture, character.side, character.code, captor});
}

void destroyOutright(Piece &piece)
{
    piece.excessHits = std::exchange(piece.hits, piece.strength);
}

void engage(Piece &first, Piece &second)
{
    if (!first.engaged.contains(second.code))
        first.engaged.append(second.code);
    if (!second.engaged.contains(first.code))
        second.engaged.append(first.code);
}

void disengage(GameState &state, Piece &piece)
{
    for (const PieceCode &code : std::exchange(piece.engaged, {})) {
        if (Piece *enemy = state.piece(code))
            enemy->engaged.removeAll(piece.code);
    }
}

void setOutOfAmmunition(const RuleSet &rules, Piece &piece, bool isOut)
{
    const Tag *tag = rules.tagWith(Tag::Effect::OutOfAmmunition);
    if (!tag)
        return;
    piece.markers.removeIf([&](const Marker &marker) { return marker.tag == tag->id; });
    if (isOut)
        piece.markers.append({Message::of(tag->name), tag->id});
}

Piece &addNewcomer(Play &play, ForceId force, const Entry &entry)
{
    const Scenario &scenario = play.game.scenario;
    play.state.add(newcomer(scenario, play.state, *scenario.force(force), entry));
    return play.state.pieces().last();
}

void loseCommander(Play &play, SideId side)
{
    SideState &own = play.state.of(side);
    ++own.commandersLost;
    own.commandOver = true;
    own.missesCommand = !play.battle().routine(Routine::Kind::LighterLoss);
    const QString modifier = signedNumber(play.battle().commandModifier(side).value);
    play.tell((own.missesCommand ? Message::tr("%1 must miss the next command phase, and then roll at %2.")
                                 : Message::tr("%1 must now roll for command at %2."))
                  .arg(play.battle().sideName(side))
                  .arg(modifier));
}

Message placeText(const Piece &piece)
{
    const auto sentence = [&] {
        switch (piece.place) {
        case Place::Waiting:
            return Message::tr("%1 has not arrived.");
        case Place::Table:
            return Message::tr("%1 is on the table.");
        case Place::Destroyed:
            return piece.isUnit() ? Message::tr("%1 is destroyed.") : Message::tr("%1 has fallen.");
        case Place::Routed:
            return Message::tr("%1 has routed.");
        case Place::Captured:
            return Message::tr("%1 is captured.");
        case Place::Exited:
            return Message::tr("%1 has left the table.");
        case Place::TakenOut:
            break;
        }
        return Message::tr("%1 is out of the game.");
    };
    return sentence().arg(labelOf(piece));
}

} // namespace vaward
