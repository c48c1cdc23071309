#include "forms/paper/sheets/Scope.h"

#include "forms/paper/sheets/Glossary.h"
#include "model/scenario/Ground.h"
#include "model/scenario/MapText.h"
#include "rules/base/Tr.h"
#include "rules/combat/Needs.h"
#include "rules/set/FieldDefaults.h"

namespace vaward::paper {
namespace {

template <class Item>
void addOnce(QList<Item> &items, const Item &item)
{
    if (!items.contains(item))
        items.append(item);
}

void addCaster(Participants &participants, const Army &army, const Character &caster)
{
    for (const SpellId &id : caster.spells) {
        const Spell *spell = army.spell(id);
        if (!spell)
            continue;
        addOnce(participants.spells, *spell);
        if (const UnitType *type =
                army.type(spell->effect == Spell::Effect::Summon ? caster.monster : spell->type))
            addOnce(participants.troops, Troops{*type});
    }
}

void addTerrain(Participants &participants, const Scenario &scenario, Audience readers)
{
    if (!scenario.map.features.isEmpty())
        participants.terrain.emplace();
    for (const Feature &feature : scenario.map.features) {
        const std::optional<Terrain> kind =
            feature.kind == Feature::Kind::Terrain ? kindInPlay(feature) : std::nullopt;
        if (!kind || !maySee(readers, scenario, feature))
            continue;
        addOnce(*participants.terrain, *kind);
        if (feature.rule.kind == GroundRule::Kind::OwnRows
            || feature.rule.kind == GroundRule::Kind::Impassable) {
            const QString name =
                feature.text.isEmpty() ? Tr::tr("%1 (see the map)").arg(kindName(feature)) : feature.text;
            addOnce(participants.specialGround,
                    SpecialGround{name, *kind, rowsInPlay(feature, withFieldRules(scenario.rules)->field)});
        }
    }
}

QString shortNameOf(const UnitType &type)
{
    return (type.shortName.isEmpty() ? type.name : type.shortName).shown();
}

} // namespace

Audience tableReaders(const PackSource &source)
{
    return source.options.audience == Audience::Host ? Audience::Both : source.options.audience;
}

RuleScope scopeOf(const PackSource &source, Audience readers, bool anyEnemy)
{
    const Scenario &scenario = *source.scenario;
    if (source.pieces.isEmpty())
        return {scenario.rules, scenario.options, source.options.distances};
    Participants participants{.lacksEnemy = source.sides().size() < 2 || source.hasSecretTroops()};
    addTerrain(participants, scenario, readers);
    for (const PrintedPiece *printed :
         source.piecesOf(SideId::A, readers) + source.piecesOf(SideId::B, readers)) {
        if (!printed->character || source.rules().characters.figures)
            addOnce(participants.troops, Troops{printed->type(), printed->identity.tags});
        for (const TagId &tag : printed->identity.tags.keys() + printed->troops.tags.keys())
            addOnce(participants.tags, tag);
        if (printed->character) {
            participants.hasCharacters = true;
            addCaster(participants, *printed->army, *printed->character);
        }
    }
    for (const UnitType &type :
         anyEnemy &&source.sides().size() < 2 ? source.rules().types : QList<UnitType>())
        addOnce(participants.troops, Troops{type});
    return {scenario.rules, scenario.options, source.options.distances, participants};
}

QList<TroopKind> troopKinds(const PackSource &source, SideId side, Audience readers, bool withTraits)
{
    const RuleSet &rules = source.rules();
    QList<TroopKind> kinds;
    for (const UnitType &type : source.sides().contains(side) ? QList<UnitType>() : rules.types)
        kinds.append({shortNameOf(type), {type}, shortNameOf(type)});
    QSet<std::pair<const Army *, EntryId>> seen;
    for (const PrintedPiece *printed : source.piecesOf(side, readers) + source.monstersOf(side, readers)) {
        if (printed->character || (printed->entry.id && seen.contains({printed->army, printed->entry.id})))
            continue;
        seen.insert({printed->army, printed->entry.id});
        TroopKind kind{
            shortNameOf(printed->troops.type), {printed->troops.type}, shortNameOf(printed->troops.type)};
        QStringList traits;
        for (const TagId &tag : qualityAndTraitsOf(printed->entry)) {
            if (withTraits && printed->identity.tags.contains(tag) && changesRolls(rules, tag)) {
                kind.troops.tags.insert(tag, 1);
                traits.append(rules.tagName(tag).shown());
            }
        }
        kind.name += traits.isEmpty() ? QString() : " (" + traits.join(", ") + ')';
        if (std::ranges::count(kinds, kind.troops, &TroopKind::troops) == 0)
            kinds.append(kind);
    }
    std::ranges::stable_sort(kinds, {}, [&](const TroopKind &kind) {
        return std::ranges::find(rules.types, kind.troops.type.id, &UnitType::id) - rules.types.begin();
    });
    return kinds;
}

} // namespace vaward::paper
