#include "model/game/Battle.h"
#include "model/game/Command.h"
#include "model/game/GameSession.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/wording/FieldText.h"
#include "rules/wording/Meaning.h"

// The part of GameSession that describes pieces and the phase.

namespace vaward {
namespace {

/// Empty for a deed that shows in another way, or not at all.
QString deedBadge(Deed deed)
{
    switch (deed) {
    case Deed::Moved:
        return Tr::tr("has moved");
    case Deed::Shot:
        return Tr::tr("has shot");
    case Deed::Rallied:
        return Tr::tr("has rallied");
    case Deed::Halted:
        return Tr::tr("does not move");
    case Deed::Declined:
        return Tr::tr("declined");
    default:
        return {};
    }
}

QString namedText(const QString &name, const QString &text)
{
    return text.isEmpty() ? name : Tr::tr("%1: %2").arg(name, text);
}

QStringList abilityLines(const Battle &battle, const Piece &piece)
{
    QStringList lines;
    const Character *character = battle.characterOf(piece);
    for (const TagId &id : character ? character->abilities : QList<TagId>()) {
        if (const OwnAbility *own = findById(battle.armyOf(piece).ownAbilities, id))
            lines.append(namedText(own->name, own->text));
    }
    for (const Tag &tag : battle.rules().tags) {
        const bool isMarked = std::ranges::find(piece.markers, tag.id, &Marker::tag) != piece.markers.end();
        if (piece.spentTags.contains(tag.id))
            lines.append(namedText(tag.name.shown(), Tr::tr("used")));
        else if ((piece.tags.contains(tag.id) || isMarked) && !tag.text.isEmpty())
            lines.append(namedText(tag.name.shown(), battle.rules().prose(tag.text, battle.distances)));
    }
    return lines;
}

/// Rules do not mark it: it is the phase with no other business, or failing that the one with the shooting.
bool isForMoving(const Battle &battle, const Phase &phase)
{
    const QList<Phase> phases = battle.phases();
    const auto isFree = [&](const Phase &each) {
        const auto fills = [&](Routine::Kind kind) {
            const Routine *routine = battle.routine(kind);
            return routine && routine->phase == each.id;
        };
        return !each.shooting && !each.melee && each.id != phases.last().id && !fills(Routine::Kind::Command)
               && !fills(Routine::Kind::Orders);
    };
    return std::ranges::any_of(phases, isFree) ? isFree(phase) : phase.shooting;
}

} // namespace

QStringList GameSession::badgesOf(const Piece &piece) const
{
    QStringList badges;
    if (piece.raised)
        badges.append(Tr::tr("raised"));
    if (!piece.isOnTable())
        return badges;
    for (const Marker &marker : piece.markers)
        badges.append(measuredIn(markerText(marker, rules().scale), m_distances).shown());
    const Character *character = battle().characterOf(piece);
    for (const TagId &id : character ? character->abilities : QList<TagId>()) {
        if (const OwnAbility *own = findById(battle().armyOf(piece).ownAbilities, id);
            own && own->grants.isEmpty())
            badges.append(own->name);
    }
    if (const Piece *unit = m_state.piece(piece.with); unit && (piece.isUnit() || unit->side != piece.side))
        badges.append((piece.isUnit() ? Tr::tr("behind %1") : Tr::tr("disguised in %1")).arg(unit->code));
    if (!piece.engaged.isEmpty())
        badges.append(Tr::tr("fighting %1").arg(piece.engaged.join(", ")));
    for (const Deed deed : piece.deeds)
        badges.append(deedBadge(deed));
    badges.removeAll(QString());
    return badges;
}

QStringList GameSession::detailsOf(const Piece &piece) const
{
    const Battle now = battle();
    QStringList lines = abilityLines(now, piece);
    for (const Spell *spell : now.spellsOf(piece)) {
        const int left = now.usesLeft(piece, *spell);
        const QString uses = spell->powerful ? Tr::tr("%1 left").arg(left)
                             : left > 0      ? Tr::tr("once a turn")
                                             : Tr::tr("used in this turn");
        lines.append(
            namedText(spell->name.shown() + " (" + uses + ')', meaningOf(rules(), *spell, m_distances)));
    }
    if (piece.conjured)
        lines.append(Tr::tr("Brought by a spell: it neither adds to morale nor costs any."));
    return lines;
}

bool GameSession::isSecret(const Piece &piece) const
{
    const Reinforcement *arrival = findById(scenario().reinforcements, piece.reinforcement);
    return piece.place == Place::Waiting && arrival && arrival->secret;
}

Both<TagCounts> GameSession::rememberedTicks(CombatKind kind, const PieceCode &attacker,
                                             const PieceCode &defender) const
{
    const auto ticksOf = [&](const PieceCode &code, const PieceCode &enemy) {
        const Piece *piece = m_state.piece(code);
        return piece ? (kind == CombatKind::Melee ? piece->meleeTicks : piece->shootingTicks).value(enemy)
                     : TagCounts();
    };
    Both<TagCounts> ticks{ticksOf(attacker, defender), ticksOf(defender, attacker)};
    // A unit that was flanked has turned, if it now attacks.
    for (const Tag &tag : rules().tags) {
        if (tag.fleeting && kind == CombatKind::Melee)
            ticks.attacker.remove(tag.id);
    }
    return ticks;
}

Command GameSession::rememberedCombat(CombatKind kind, const Both<PieceCode> &codes) const
{
    const Both<TagCounts> ticks = rememberedTicks(kind, codes.attacker, codes.defender);
    Command command{combatVerb(kind)};
    for (const Role role : bothRoles)
        command.arguments.append((QStringList{codes[role]} + tagWords(ticks[role], rules())).join(','));
    return command;
}

CombatKind GameSession::likelyCombat(const PieceCode &attacker, const PieceCode &defender) const
{
    const Battle now = battle();
    const Piece *first = m_state.piece(attacker);
    const Piece *second = m_state.piece(defender);
    if (!first || !second || now.isInMelee(*first))
        return CombatKind::Melee;
    const Phase phase = now.phase();
    const bool mayShoot =
        !objectionTo(rulebook(), {CombatKind::Shooting, {troopsOf(*first), troopsOf(*second)}});
    return mayShoot && (phase.shooting || !phase.melee) ? CombatKind::Shooting : CombatKind::Melee;
}

QList<RuleText> GameSession::reminders() const
{
    const Phase phase = battle().phase();
    QList<RuleText> texts{phase.text};
    const bool moves = isForMoving(battle(), phase);
    for (const Passage &passage : allPassages(rules())) {
        const bool matters = (passage.topic == Passage::Topic::Movement && moves)
                             || (passage.topic == Passage::Topic::Shooting && phase.shooting)
                             || (passage.topic == Passage::Topic::Melee && phase.melee);
        if (matters && (!passage.option || m_state.options.contains(passage.option)))
            texts.append(passage.text);
    }
    const auto repeatsPhase = [&](const RuleText &text) { return text.source.contains(phase.text.source); };
    if (std::ranges::count_if(texts, repeatsPhase) > 1)
        texts.removeFirst();
    for (const SpecialRule &rule : scenario().specialRules)
        texts.append({specialRuleText(scenario(), rule, m_distances)});
    texts.removeAll(RuleText());
    return texts;
}

} // namespace vaward
