#include "model/game/commands/Commands.h"
#include "model/game/commands/Consequences.h"
#include "model/game/commands/TestTaking.h"
#include "rules/procedure/Rolls.h"

namespace vaward {
namespace {

const Spell &spellNamed(Play &play, const Piece &caster, const QString &word)
{
    const QList<const Spell *> spells = play.battle().spellsOf(caster);
    if (spells.isEmpty())
        Play::refuse(Tr::tr("%1 has no spells.").arg(caster.name.shown()));
    QStringList ids;
    QStringList names;
    for (const Spell *spell : spells) {
        ids.append(spell->id.text());
        names.append(spell->name.shown());
    }
    return *spells[Play::choice(word, ids, names)];
}

void requireDead(const Piece &unit)
{
    if (!mayBeRaised(unit))
        Play::refuse(Tr::tr("%1 is not a dead unit that can be raised.").arg(labelOf(unit).shown()));
}

/// Those named after the spell. A spell that reaches several units may leave them for later.
QList<Piece *> spellTargets(Play &play, const Piece &caster, const Spell &spell)
{
    const QList<Piece *> targets = play.pieces(play.command.arguments.mid(2));
    if (isCastOnOne(spell) && targets.size() != 1)
        Play::refuse(Tr::tr("Name one target, as in “cast %1 %2 A1”.").arg(caster.code, spell.id.text()));
    if (spell.effect == Spell::Effect::Summon) {
        const Character *character = play.battle().characterOf(caster);
        if (!targets.isEmpty())
            Play::refuse(Tr::tr("%1 takes no target.").arg(spell.name.shown()));
        if (!character || !play.battle().armyOf(caster).type(character->monster))
            Play::refuse(
                Tr::tr("No monster was chosen for %1. Add one with “reinforce”.").arg(caster.name.shown()));
    }
    for (const Piece *target : targets) {
        if (spell.effect == Spell::Effect::Raise)
            requireDead(*target);
        else if (spell.effect == Spell::Effect::Test)
            play.unit(target->code);
        else
            play.onTable(target->code);
    }
    return targets;
}

void judgeCasting(Play &play, const Piece &caster, const Spell &spell)
{
    const Battle battle = play.battle();
    if (battle.usesLeft(caster, spell) == 0)
        play.object((spell.powerful ? Message::tr("%1 has no copy of %2 left.")
                                    : Message::tr("%1 has cast %2 in this turn."))
                        .arg(caster.name)
                        .arg(spell.name));
    if (battle.isInMelee(caster))
        play.object(Message::tr("%1 is in melee, and may not cast.").arg(caster.name));
    if (caster.has(Deed::Moved))
        play.object(Message::tr("%1 has moved in this turn, and may not cast.").arg(caster.name));
    if (caster.side != play.state.side)
        play.caution(Tr::tr("It is the turn of %1.").arg(battle.sideName(play.state.side).shown()));
}

void enchant(Play &play, const Piece &caster, const Spell &spell, Piece &target, int strength)
{
    const Tag *tag = spell.effect == Spell::Effect::Status ? play.rules().tag(spell.tag) : nullptr;
    Marker marker{Message::of(spell.name), tag ? tag->id : TagId(), tag && tag->isCounted() ? strength : 0};
    Message lasts = Message::tr("until its next turn is over");
    if (spell.throughTargetsTurn) {
        marker.ends = Marker::Ends::AsTurnEnds;
        marker.side = target.side;
        marker.turns = target.side == play.state.side ? 2 : 1;
    } else {
        marker.ends = Marker::Ends::AsTurnBegins;
        marker.side = caster.side;
        marker.turns = std::max(
            1, spell.turns.roll(play.diceOf(caster, Message::tr("%1 turns").arg(spell.turns.text()))));
        lasts = Message::tr("for %n turn(s)", nullptr, marker.turns);
    }
    target.markers.append(marker);
    play.tell(Message::tr("%1 has %2 %3.")
                  .arg(labelOf(target))
                  .arg(markerName(marker, play.rules().scale))
                  .arg(lasts));
}

void restoreStrength(Play &play, Piece &target, int strength)
{
    const int healed = std::min(strength, target.hits);
    target.hits -= healed;
    play.account.discreetTitle = play.account.title;
    play.account.title =
        Message::list({play.account.title, Message::tr("%1 recovered").arg(hitsText(healed))}, ": ");
}

void conjure(Play &play, ForceId force, const Entry &entry)
{
    Piece &unit = addNewcomer(play, force, entry);
    unit.conjured = true;
    play.tell(Message::tr("%1 comes into play as %2.").arg(unit.name).arg(unit.code));
}

void raiseDead(Play &play, ForceId force, const Spell &spell, const QList<Piece *> &dead)
{
    for (Piece *unit : dead)
        unit->raised = true;
    for (qsizetype count = 0; count < dead.size(); ++count)
        conjure(play, force, {.type = spell.type, .quality = spell.quality});
}

void leaveTargetsDue(Play &play, Pending::Kind kind, const Piece &caster, const Spell &spell, int strength)
{
    // Not addPending(): a second casting with the same roll is due as well.
    play.state.pending.append({.kind = kind,
                               .side = caster.side,
                               .piece = caster.code,
                               .number = strength,
                               .test = spell.test,
                               .spell = spell.id});
    play.tell(Message::tr("It reaches %n unit(s).", nullptr, strength));
}

void workSpell(Play &play, const Piece &caster, const Spell &spell, const QList<Piece *> &targets,
               int strength)
{
    switch (spell.effect) {
    case Spell::Effect::Hits:
    case Spell::Effect::Marker:
    case Spell::Effect::Status:
        return enchant(play, caster, spell, *targets.first(), strength);
    case Spell::Effect::Heal:
        return restoreStrength(play, *targets.first(), strength);
    case Spell::Effect::Summon:
        return conjure(play, caster.force, {.type = play.battle().characterOf(caster)->monster});
    case Spell::Effect::Raise:
        if (!targets.isEmpty())
            return raiseDead(play, caster.force, spell, targets.mid(0, strength));
        if (play.battle().piecesWhere(mayBeRaised).isEmpty())
            return play.tell(Message::tr("There are no dead to raise."));
        return leaveTargetsDue(play, Pending::Kind::Raise, caster, spell, strength);
    case Spell::Effect::Test:
        if (!targets.isEmpty())
            return rollTestFor(play, targets.mid(0, strength), play.battle().test(spell.test));
        return leaveTargetsDue(play, Pending::Kind::SpellTest, caster, spell, strength);
    }
}

} // namespace

void commands::cast(Play &play)
{
    Piece &caster = play.character(play.word(0));
    const Spell &spell = spellNamed(play, caster, play.word(1));
    const QList<Piece *> targets = spellTargets(play, caster, spell);
    judgeCasting(play, caster, spell);
    caster.spentSpells.append(spell.id);
    addDeed(caster, Deed::Cast);
    play.account.title = (isCastOnOne(spell) ? Message::tr("%1 cast %2 on %3") : Message::tr("%1 cast %2"))
                             .arg(caster.name)
                             .arg(spell.name);
    if (isCastOnOne(spell))
        play.account.title = play.account.title.arg(labelOf(*targets.first()));

    const int strength = spellStrength(spell, caster.left(), play.diceOf(caster, Message::of(spell.name)));
    if (strength > 0)
        workSpell(play, caster, spell, targets, strength);
    else
        play.tell(Message::tr("The spell fails."));
    play.explainRolls();
}

void commands::raise(Play &play)
{
    const Battle battle = play.battle();
    const Pending *found = battle.pending(Pending::Kind::Raise);
    if (!found)
        Play::refuse(Tr::tr("No spell is raising the dead. Cast one first."));
    const Pending due = *found;
    const QList<Piece *> dead = play.pieces(play.command.arguments);
    for (const Piece *unit : dead)
        requireDead(*unit);
    if (dead.size() > due.number)
        play.object(Message::tr("The spell reaches only %n unit(s).", nullptr, due.number));
    const Piece &caster = play.piece(due.piece);
    play.state.pending.removeOne(due);
    play.account.title = Message::tr("%1 raised %2").arg(caster.name).arg(labelsOf(asConst(dead)));
    raiseDead(play, caster.force, spellNamed(play, caster, due.spell.text()), dead);
}

} // namespace vaward
