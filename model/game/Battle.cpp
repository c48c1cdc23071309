#include "model/game/Battle.h"

#include "model/army/ArmyTroops.h"

namespace vaward {
namespace {

TagCounts ownTags(const Piece &piece)
{
    TagCounts tags = piece.tags;
    for (const TagId &spent : piece.spentTags)
        tags.remove(spent);
    for (const Marker &marker : piece.markers) {
        if (marker.tag)
            tags[marker.tag] = marker.number > 0 ? tags.value(marker.tag) + marker.number : 1;
    }
    return tags;
}

void addCount(TagCounts &tags, const Tag *tag, int count)
{
    if (tag && count > 0)
        tags[tag->id] += count;
}

void addCompanion(TagCounts &tags, const Piece &companion, const RuleSet &rules)
{
    if (companion.isUnit()) {
        addCount(tags, rules.tagWith(Tag::Effect::TakesHitsFirst), companion.left());
        return;
    }
    // He is part of its strength even when they have fallen together, so that healing brings back both.
    const int points = companion.strength - companion.hits;
    if (companion.kind == Piece::Kind::Integral && rules.characters.figures)
        addCount(tags, rules.tagWith(Tag::Effect::AddsStrength), points);
    if (points <= 0 || companion.has(Deed::Declined))
        return;
    if (companion.kind == Piece::Kind::Independent)
        addCount(tags, rules.tagWith(Tag::Effect::TakesOverflow), companion.left());
    for (auto tag = companion.tags.begin(); tag != companion.tags.end(); ++tag) {
        const Tag *known = rules.tag(tag.key());
        tags[tag.key()] = known && known->isCounted() ? tags.value(tag.key()) + tag.value() : 1;
    }
}

} // namespace

const Routine *Battle::firstMoveRoutine() const
{
    for (const Routine::Kind kind :
         {Routine::Kind::Initiative, Routine::Kind::RollOff, Routine::Kind::CardDraw}) {
        if (const Routine *found = routine(kind))
            return found;
    }
    return nullptr;
}

Test Battle::test(const TestId &id) const
{
    const Test *found = rules().test(id);
    return found ? *found : Test{.id = id, .name = {id.text()}};
}

QList<Phase> Battle::phases() const
{
    QList<Phase> inForce = rules().phases;
    inForce.removeIf([&](const Phase &each) { return each.option && !state.options.contains(each.option); });
    if (inForce.isEmpty())
        inForce.append({.shooting = true, .melee = true});
    return inForce;
}

Phase Battle::phase() const
{
    const QList<Phase> inForce = phases();
    const Phase *found = findById(inForce, state.phase);
    return found ? *found : inForce.first();
}

bool Battle::isTimeFor(const Routine &routine) const
{
    const QList<Phase> inForce = phases();
    return routine.phase == state.phase || !findById(inForce, routine.phase);
}

Message Battle::sideName(SideId side) const
{
    const QString name = scenario.side(side).shownName();
    const bool tellsApart = !name.isEmpty() && name != scenario.side(enemyOf(side)).shownName();
    return Message::verbatim(tellsApart ? name : QString(letterOf(side)));
}

bool Battle::isStopped(SideId side) const
{
    return rules().breakRule.kind == BreakRule::Kind::StopsAttacking && morale(side).broken;
}

const Army &Battle::armyOf(const Piece &piece) const
{
    static const Army none;
    const Force *force = scenario.force(piece.force);
    return force ? force->army : none;
}

const Character *Battle::characterOf(const Piece &piece) const
{
    return piece.isUnit() ? nullptr : findById(armyOf(piece).characters, piece.character);
}

QList<const Spell *> Battle::spellsOf(const Piece &caster) const
{
    QList<const Spell *> spells;
    const Character *character = characterOf(caster);
    for (const SpellId &id : character ? character->spells : QList<SpellId>()) {
        const Army &army = armyOf(caster);
        const Spell *spell = findById(army.ownSpells, id);
        spell = spell ? spell : rules().spell(id);
        spell = spell ? spell : army.spell(id);
        if (spell && !spells.contains(spell))
            spells.append(spell);
    }
    return spells;
}

int Battle::usesLeft(const Piece &caster, const Spell &spell) const
{
    const Character *character = characterOf(caster);
    const qsizetype held = character ? character->spells.count(spell.id) : 0;
    const qsizetype uses = spell.powerful ? held : std::min<qsizetype>(held, 1);
    return std::max(0, int(uses - caster.spentSpells.count(spell.id)));
}

Troops Battle::troopsOf(const Piece &piece) const
{
    const Character *character = characterOf(piece);
    Troops troops = character ? vaward::troopsOf(armyOf(piece), *character)
                              : vaward::troopsOf(armyOf(piece), Entry{.type = piece.type});
    troops.tags = ownTags(piece);
    troops.hits = piece.hits;
    for (const Piece *companion : state.companionsOf(piece.code)) {
        if (companion->side == piece.side)
            addCompanion(troops.tags, *companion, rules());
    }
    return troops;
}

int Battle::strengthOf(const Piece &piece) const
{
    if (!piece.isUnit() && !rules().characters.figures)
        return 1;
    return std::max(1, rulebook.fighter(troopsOf(piece)).figures[Figure::Strength]);
}

const Tag *Battle::effectOn(const Piece &piece, Tag::Effect effect) const
{
    const Troops troops = troopsOf(piece);
    for (const Tag &tag : rules().tags) {
        if (tag.effect == effect && rulebook.has(troops, tag.id))
            return &tag;
    }
    return nullptr;
}

QList<const Piece *> Battle::charactersWith(const Piece &unit) const
{
    QList<const Piece *> characters = state.companionsOf(unit.code);
    characters.removeIf(
        [&](const Piece *each) { return each->isUnit() || each->side != unit.side || !each->isOnTable(); });
    return characters;
}

const Piece *Battle::rearUnitOf(const Piece &unit) const
{
    return piecesWhere([&](const Piece &each) { return each.with == unit.code && each.isUnit(); }).value(0);
}

const Piece *Battle::infiltratorIn(const Piece &unit) const
{
    return piecesWhere([&](const Piece &each) { return each.with == unit.code && each.side != unit.side; })
        .value(0);
}

bool Battle::isInMelee(const Piece &piece) const
{
    const Piece *unit = state.piece(piece.with);
    return !piece.engaged.isEmpty() || (unit && !unit->engaged.isEmpty());
}

bool Battle::mayStandInDepth(const Piece &unit) const
{
    const Tag *depth = rules().tagWith(Tag::Effect::TakesHitsFirst);
    return depth && unit.isUnit() && mayHave(troopsOf(unit).type, *depth);
}

QList<const Tag *> Battle::ralliesFor(const Piece &unit) const
{
    QList<const Tag *> rallies;
    for (const Piece *character : charactersWith(unit)) {
        for (const TagId &id : character->tags.keys()) {
            if (const Tag *tag = rules().tag(id); tag && !tag->rally.isNothing())
                rallies.append(tag);
        }
    }
    return rallies;
}

RollModifier Battle::commandModifier(SideId side) const
{
    const Routine *command = routine(Routine::Kind::Command);
    const Piece *general = state.generalOf(side);
    const int lost = state.of(side).commandersLost;
    RollModifier modifier;
    if (command && general && (lost == 0 || routine(Routine::Kind::LighterLoss)))
        modifier = testModifier(rulebook, troopsOf(*general), command->test);
    modifier.add(Message::tr("%n commander(s) lost", nullptr, lost), -lost);
    return modifier;
}

bool Battle::hasSecondRoll(SideId side) const
{
    const Routine *control = routine(Routine::Kind::Control);
    const Piece *general = state.generalOf(side);
    // An army whose list names no general still has one.
    return control && (!general || general->isOnTable()) && state.of(side).secondRolls < control->number;
}

int Battle::moraleDice(SideId side) const
{
    const int chosen = state.of(side).moraleDice;
    return std::clamp(chosen > 0 ? chosen : scenario.side(side).moraleDice, 1, mostMoraleDice);
}

bool Battle::shoots(const Piece &piece) const
{
    return rulebook.fighter(troopsOf(piece)).figures[Figure::Range] > 0;
}

bool Battle::spendsAmmunition(const Piece &unit) const
{
    const Fighter shooter = rulebook.fighter(troopsOf(unit));
    return shooter.figures[Figure::Range] > 0
           && rulebook.matchup(CombatKind::Shooting, {shooter, shooter}).stance.attacker.ammunitionOutOn > 0;
}

QList<Removable> Battle::removablesOf(const Piece &piece) const
{
    QList<Removable> removables;
    const auto add = [&](const Removable &removable) {
        if (std::ranges::find(removables, removable.word, &Removable::word) == removables.end())
            removables.append(removable);
    };
    for (const Marker &marker : piece.markers)
        add({markerWord(marker), marker.name, true});
    for (const Spell *spell : spellsOf(piece)) {
        if (piece.spentSpells.contains(spell->id))
            add({spell->id.text(), Message::of(spell->name)});
    }
    for (const TagId &tag : piece.spentTags)
        add({tag.text(), rules().tagName(tag)});
    return removables;
}

QList<int> Battle::divisionsOf(SideId side) const
{
    QList<int> divisions;
    for (const Piece &piece : state.pieces()) {
        if (piece.side == side && !divisions.contains(piece.division))
            divisions.append(piece.division);
    }
    std::ranges::sort(divisions);
    return divisions;
}

Message Battle::divisionName(int index) const
{
    const GameDivision &division = state.divisions[index];
    return division.name.isEmpty() ? sideName(division.side) : division.name;
}

QList<const Piece *> Battle::piecesWhere(const std::function<bool(const Piece &)> &wanted) const
{
    QList<const Piece *> found;
    for (const Piece &piece : state.pieces()) {
        if (wanted(piece))
            found.append(&piece);
    }
    return found;
}

QList<const Piece *> Battle::unitsOf(SideId side) const
{
    return piecesWhere(
        [side](const Piece &each) { return each.side == side && each.isUnit() && each.isOnTable(); });
}

QList<const Piece *> Battle::commandersWithoutOrders() const
{
    QList<const Piece *> commanders = piecesWhere(
        [&](const Piece &each) { return each.side == state.side && each.leader && each.isOnTable(); });
    commanders.removeIf([](const Piece *each) { return each->has(Deed::Ordered); });
    return commanders;
}

QList<const Piece *> Battle::unitsWithoutControl(SideId side) const
{
    QList<const Piece *> units = unitsOf(side);
    units.removeIf([](const Piece *each) {
        return each->has(Deed::Controlled) || each->has(Deed::Halted) || !each->with.isEmpty();
    });
    return units;
}

QList<const Piece *> Battle::waitingIn(ReinforcementId reinforcement) const
{
    return piecesWhere([&](const Piece &each) {
        return each.reinforcement == reinforcement && each.place == Place::Waiting;
    });
}

const Pending *Battle::pending(Pending::Kind kind, std::optional<SideId> side) const
{
    const auto found = std::ranges::find_if(state.pending, [&](const Pending &each) {
        return each.kind == kind && (!side || each.side == *side);
    });
    return found == state.pending.end() ? nullptr : &*found;
}

bool mayBeRaised(const Piece &piece)
{
    return piece.isUnit() && piece.place == Place::Destroyed && !piece.raised;
}

bool hasRested(const Piece &piece)
{
    return !piece.has(Deed::Moved) && !piece.has(Deed::Shot) && !piece.has(Deed::Fought)
           && !piece.has(Deed::Rallied);
}

bool isCastOnOne(const Spell &spell)
{
    using enum Spell::Effect;
    return spell.effect == Marker || spell.effect == Status || spell.effect == Heal || spell.effect == Hits;
}

} // namespace vaward
