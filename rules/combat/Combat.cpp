#include "rules/combat/Combat.h"

#include "rules/combat/Folding.h"

namespace vaward {
namespace {

/// A formation stays, as it is not ticked for one combat.
Combat withoutSituations(Combat combat, const RuleSet &rules)
{
    for (const Tag &tag : rules.tags) {
        if (tag.kind == Tag::Kind::Situation && !tag.lasting) {
            combat.troops.attacker.tags.remove(tag.id);
            combat.troops.defender.tags.remove(tag.id);
        }
    }
    return combat;
}

bool makesADifference(const Rulebook &rulebook, Combat combat, Role role, const TagId &tag)
{
    combat.overrides = {};
    const Matchup without = matchupOf(rulebook, combat);
    combat.troops[role].tags.insert(tag, 1);
    Matchup with = matchupOf(rulebook, combat);
    if (!with.rollTerms[opposite(role)].strikes)
        with.rollTerms[role].attachedHitFirst = without.rollTerms[role].attachedHitFirst;
    return with != without;
}

} // namespace

Both<Fighter> fightersOf(const Rulebook &rulebook, const Combat &combat)
{
    return {rulebook.fighter(combat.troops.attacker), rulebook.fighter(combat.troops.defender)};
}

Matchup overridden(Matchup matchup, const Both<Override> &overrides)
{
    for (const Role role : bothRoles) {
        RollTerms &rollTerms = matchup.rollTerms[role];
        if (overrides[role].dice)
            rollTerms.dice.exactly = overrides[role].dice;
        if (overrides[role].target)
            rollTerms.faces = facesFor(matchup.mechanic, *overrides[role].target);
        rollTerms.score = overrides[role].score.value_or(rollTerms.score);
    }
    return matchup;
}

Matchup matchupOf(const Rulebook &rulebook, const Combat &combat, QList<Applied> *trace)
{
    return overridden(rulebook.matchup(combat.kind, fightersOf(rulebook, combat), trace), combat.overrides);
}

std::optional<Message> objectionTo(const Rulebook &rulebook, const Combat &combat)
{
    const Both<Fighter> fighters = fightersOf(rulebook, combat);
    for (const Role role : bothRoles) {
        if (fighters[role].health.left <= 0)
            return Message::tr("%1: this unit has no hits left.").arg(combat.troops[role].type.name);
    }
    const bool lacksRange =
        combat.kind == CombatKind::Shooting && fighters.attacker.figures[Figure::Range] == 0;
    const Modifier *row = lacksRange ? nullptr : rulebook.forbidding(combat.kind, fighters);
    if (!lacksRange && !row)
        return std::nullopt;
    return forbiddenText(combat.kind, combat.troops.attacker.type, row);
}

Message forbiddenText(CombatKind kind, const UnitType &attacker, const Modifier *row)
{
    return (kind == CombatKind::Melee ? Message::tr("%1 may not attack: %2.")
                                      : Message::tr("%1 may not shoot: %2."))
        .arg(attacker.name)
        .arg(row ? Message::of(row->label) : Message::tr("no range"));
}

CombatResult resolve(const Rulebook &rulebook, const Combat &combat, Dice &dice)
{
    Both<Fighter> fighters = fightersOf(rulebook, combat);
    for (const Role role : bothRoles)
        fighters[role].health.left = std::max(0, fighters[role].health.left);
    return fight(overridden(rulebook.matchup(combat.kind, fighters), combat.overrides),
                 {fighters.attacker.health, fighters.defender.health}, dice);
}

QList<TagId> situationsThatMatter(const Rulebook &rulebook, const Combat &combat, Role role)
{
    // Tried on the bare combat too, so that ticking one of a group does not take the others away.
    const Combat bare = withoutSituations(combat, rulebook.rules());
    QList<TagId> offered;
    for (const Tag &tag : rulebook.rules().tags) {
        if (tag.kind != Tag::Kind::Situation || !mayHave(combat.troops[role].type, tag))
            continue;
        if (combat.troops[role].tags.contains(tag.id) || makesADifference(rulebook, bare, role, tag.id)
            || makesADifference(rulebook, combat, role, tag.id))
            offered.append(tag.id);
    }
    return offered;
}

QString fateId(Fate fate)
{
    static constexpr std::array ids{"holds", "retreats", "destroyed"};
    return ids[size_t(fate)];
}

} // namespace vaward
