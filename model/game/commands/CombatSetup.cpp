#include "model/game/commands/CombatSetup.h"

namespace vaward {
namespace {

/// Takes "dice=5" and its like out of `words`.
Override takeOverrides(QStringList &words)
{
    const auto take = [&](const QString &name, int lowest, int highest) {
        std::optional<int> number;
        for (qsizetype index = words.size(); index-- > 0;) {
            if (words[index].startsWith(name + '=', Qt::CaseInsensitive))
                number = Play::number(words.takeAt(index).section('=', 1), lowest, highest);
        }
        return number;
    };
    return {take("dice", 0, limits::diceInPool), take("target", 1, 6),
            take("score", -limits::strength, limits::strength)};
}

void readCombatant(Play &play, CombatSetup &setup, Role role)
{
    QStringList words = play.word(int(role)).split(',', Qt::SkipEmptyParts);
    if (words.isEmpty())
        play.refuseForm();
    Piece &piece = play.onTable(words.takeFirst());
    if (!piece.isUnit() && !play.rules().characters.figures)
        Play::refuse(Tr::tr("%1 has no figures to fight with. Name a unit.").arg(piece.name.shown()));
    setup.pieces[role] = &piece;
    setup.names[role] = labelOf(piece);
    setup.combat.overrides[role] = takeOverrides(words);
    if (std::ranges::any_of(
            words, [](const QString &word) { return word.startsWith("hits=", Qt::CaseInsensitive); }))
        Play::refuse(Tr::tr("The game knows the hits of %1. Change them with “set %1 2”.").arg(piece.code));

    Troops &troops = setup.combat.troops[role] = play.battle().troopsOf(piece);
    const Result<TagCounts> given = parseTags(words, troops.type, play.rules());
    if (!given)
        Play::refuse(given.error().message);
    for (auto tag = given->begin(); tag != given->end(); ++tag) {
        const Tag::Kind kind = play.rules().tag(tag.key())->kind;
        if (kind == Tag::Kind::Quality) {
            for (const Tag &quality : play.rules().tagsOf(kind))
                troops.tags.remove(quality.id);
        }
        troops.tags.insert(tag.key(), tag.value());
        if (kind == Tag::Kind::Situation)
            setup.ticks[role].insert(tag.key(), tag.value());
    }
}

QList<TagId> ticksToOffer(Play &play, const CombatSetup &setup, Role role)
{
    QList<TagId> offered = situationsThatMatter(play.rulebook(), setup.combat, role);
    // A formation is a marker, and a rear unit is a piece of its own.
    offered.removeIf([&](const TagId &id) {
        return !setup.ticks[role].contains(id)
               && (setup.combat.troops[role].tags.contains(id)
                   || play.rules().tag(id)->effect == Tag::Effect::TakesHitsFirst);
    });
    return offered;
}

/// A first round is most likely a charge, which the rules may forbid though nobody ticks it.
std::optional<Message> objectionToFirstRound(const Play &play, const CombatSetup &setup)
{
    if (setup.pieces.attacker->engaged.contains(setup.pieces.defender->code)
        || objectionTo(play.rulebook(), setup.combat))
        return std::nullopt;
    Combat opening = setup.combat;
    for (const Tag &tag : play.rules().tagsOf(Tag::Kind::Situation)) {
        if (tag.fleeting && mayHave(opening.troops.attacker.type, tag))
            opening.troops.attacker.tags.insert(tag.id, 1);
    }
    return objectionTo(play.rulebook(), opening);
}

void addCautions(Play &play, const CombatSetup &setup)
{
    const Battle battle = play.battle();
    const Piece &attacker = *setup.pieces.attacker;
    const QString name = setup.names.attacker.shown();
    const bool isMelee = setup.combat.kind == CombatKind::Melee;
    const bool isFree = battle.pending(Pending::Kind::PartingBlow, attacker.side)
                        || battle.pending(Pending::Kind::Pursuit, attacker.side);
    if (attacker.side != play.state.side && !isFree)
        play.caution(Tr::tr("It is the turn of %1.").arg(battle.sideName(play.state.side).shown()));
    if (const std::optional<Message> objection = isMelee ? objectionToFirstRound(play, setup) : std::nullopt)
        play.caution(objection->shown());
    if (attacker.has(Deed::Shot))
        play.caution(Tr::tr("%1 has shot in this turn.").arg(name));
    if (attacker.has(Deed::Halted))
        play.caution(Tr::tr("%1 failed its control check.").arg(name));
    if (!isMelee && attacker.has(Deed::Moved))
        play.caution(Tr::tr("%1 has moved in this turn.").arg(name));
    for (const Role role : bothRoles) {
        if (!isMelee && battle.isInMelee(*setup.pieces[role]))
            play.caution(Tr::tr("%1 was last seen in melee.").arg(setup.names[role].shown()));
    }
}

} // namespace

CombatSetup readCombat(Play &play, CombatKind kind)
{
    CombatSetup setup{.combat = {.kind = kind}};
    for (const Role role : bothRoles)
        readCombatant(play, setup, role);
    if (setup.pieces.attacker == setup.pieces.defender)
        Play::refuse(Tr::tr("%1 cannot attack itself.").arg(setup.names.attacker.shown()));
    play.combat = {setup.combat,
                   {setup.pieces.attacker->code, setup.pieces.defender->code},
                   setup.names,
                   {ticksToOffer(play, setup, Role::Attacker), ticksToOffer(play, setup, Role::Defender)}};
    return setup;
}

void judgeCombat(Play &play, const CombatSetup &setup)
{
    const Battle battle = play.battle();
    const Piece &attacker = *setup.pieces.attacker;
    const Piece &defender = *setup.pieces.defender;
    if (attacker.side == defender.side)
        play.object(Message::tr("%1 and %2 are on the same side.")
                        .arg(setup.names.attacker)
                        .arg(setup.names.defender));
    if (const std::optional<Message> objection = objectionTo(play.rulebook(), setup.combat))
        play.object(*objection);
    const bool goesOn = setup.combat.kind == CombatKind::Melee && attacker.engaged.contains(defender.code);
    if (battle.isStopped(attacker.side) && !goesOn)
        play.object(Message::tr("%1 may no longer shoot or attack.").arg(battle.sideName(attacker.side)));
    if (const Piece *spy = battle.infiltratorIn(attacker); spy && spy != &defender)
        play.object(Message::tr("%1 neither shoots nor attacks while %2 is with it.")
                        .arg(attacker.code)
                        .arg(spy->name));
    for (const Role role : bothRoles) {
        const Piece &piece = *setup.pieces[role];
        if (const Piece *unit = play.state.piece(piece.with);
            unit && !piece.isUnit() && unit->side == piece.side)
            play.object(Message::tr("%1 is with %2, and fights with it.").arg(piece.name).arg(unit->code));
    }
    addCautions(play, setup);
}

} // namespace vaward
