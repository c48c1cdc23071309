#include "forms/paper/sheets/Glossary.h"
#include "forms/paper/sheets/Sheets.h"
#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "rules/base/Tr.h"

namespace vaward::paper {
namespace {

/// A card with the figures and rules of a unit like `stand`.
Card troopCard(const Subject &subject, const Stand &stand, const Profile &profile)
{
    const Army &army = *stand.army;
    const DistanceStyle &distances = subject.options.distances;
    Card card{.colour = subject.colourOf(stand.piece.side),
              .statistics = statisticsOf(subject.rules(), profile, distances),
              .notes = {subject.rules().prose(stand.troops.type.notes, distances).remove(rulingMark)},
              .owner = army.name,
              .kind = Tr::tr("Unit")};
    for (const TagId &tag : qualityAndTraitsOf(stand.entry))
        card.items.append(
            Card::Item{sentenceCase(abilityName(army, tag)), tagExplanation(army, tag, distances)});
    card.notes.removeAll(QString());
    return card;
}

Card::Item hitTrack(const Stand &stand, const QString &name)
{
    return {.name = name,
            .text = sentenceCase(stand.status),
            .boxes = {stand.piece.strength, stand.hits()},
            .tallies = stand.tallies};
}

Card cardOfUnit(const Subject &subject, const Stand &stand)
{
    Card card = troopCard(subject, stand, stand.profile);
    const Division *division = findById(stand.army->divisions, stand.entry.division);
    card.title = stand.name();
    card.subtitle = dotted(
        {entryDetails(*stand.army, stand.entry), division ? divisionTitle(*division) : stand.army->name});
    card.code = stand.piece.code;
    card.items.prepend(hitTrack(stand, Tr::tr("Hits")));
    if (!stand.entry.notes.trimmed().isEmpty())
        card.items.append(Card::Item{.text = stand.entry.notes});
    return card;
}

Card cardOfType(const Subject &subject, const Stands &alike)
{
    const Stand &first = *alike.first();
    Card card = troopCard(subject, first, subject.rulebook.profile(troopsOf(*first.army, first.entry)));
    Entry unnamed = first.entry;
    unnamed.name.clear();
    card.title = typeName(*first.army, unnamed.type);
    card.subtitle = dotted({entryDetails(*first.army, unnamed), first.army->name});
    QList<Card::Item> tracks;
    for (const Stand *stand : alike)
        tracks.append(hitTrack(*stand, stand->name() == card.title
                                           ? stand->piece.code
                                           : dotted({stand->piece.code, stand->name()})));
    card.items = tracks + card.items;
    return card;
}

/// Units of one army with the same type, quality and traits, in the order of their first.
QList<Stands> unitsThatAreAlike(const Stands &stands)
{
    QList<Stands> groups;
    QMap<std::tuple<ForceId, TypeId, QList<TagId>>, qsizetype> places;
    for (const Stand *stand : stands) {
        QList<TagId> tags = qualityAndTraitsOf(stand->entry);
        std::sort(tags.begin(), tags.end());
        const std::tuple key{stand->piece.force, stand->entry.type, tags};
        if (!places.contains(key)) {
            places.insert(key, groups.size());
            groups.emplaceBack();
        }
        groups[places[key]].append(stand);
    }
    return groups;
}

} // namespace

QList<Card> cardsOf(Sheet sheet, const Subject &subject, SideId side)
{
    Stands stands = subject.standsOf(side);
    stands.removeIf(
        [&](const Stand *stand) { return (stand->character == nullptr) != (sheet == Sheet::Units); });
    QList<Card> cards;
    if (sheet == Sheet::Units && subject.options.unitCards == UnitCards::PerType) {
        for (const Stands &alike : unitsThatAreAlike(stands))
            cards.append(cardOfType(subject, alike));
        return cards;
    }
    for (const Stand *stand : std::as_const(stands)) {
        const CharacterState state{stand->piece.code, stand->status, stand->hits(), stand->piece.spentSpells};
        if (sheet == Sheet::Units)
            cards.append(cardOfUnit(subject, *stand));
        else if (sheet == Sheet::Spells)
            cards += spellCards(*stand->army, *stand->character, subject.lookOf(side), state);
        else
            cards.append(characterCard(*stand->army, *stand->character, subject.rulebook,
                                       subject.lookOf(side), state));
    }
    return cards;
}

} // namespace vaward::paper
