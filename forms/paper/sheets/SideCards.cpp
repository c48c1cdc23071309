#include "forms/paper/sheets/SideCards.h"

#include "forms/emblems/Picture.h"
#include "forms/paper/sheets/Glossary.h"
#include "forms/paper/sheets/UnitCardParts.h"
#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "model/army/Heraldry.h"
#include "rules/base/Tr.h"
#include "rules/summary/CombatSummary.h"

namespace vaward::paper {
namespace {

/// In the order of the first of each.
QList<Stands> unitsThatAreAlike(const Stands &stands)
{
    QList<Stands> groups;
    QMap<std::tuple<const Army *, DivisionId, QString, TypeId, QList<TagId>, QString>, qsizetype> places;
    for (const Stand *stand : stands) {
        const Entry &entry = stand->entry;
        const std::tuple key{
            stand->army,     entry.division, stand->name(), entry.type, stand->identity.tags.keys(),
            entry.photograph};
        if (!places.contains(key)) {
            places.insert(key, groups.size());
            groups.emplaceBack();
        }
        groups[places[key]].append(stand);
    }
    return groups;
}

/// "B9–12". It is empty where the numbers are too scattered for the foot; the hit boxes have each code.
QString codeRange(const Stands &stands)
{
    if (stands.size() == 1)
        return stands.first()->identity.code;
    QList<UnitNumber> numbers;
    for (const Stand *stand : stands)
        numbers.append(UnitNumber(stand->identity.code.mid(1).toInt()));
    const QString range = stands.first()->identity.code.left(1) + numbersText(numbers);
    return range.size() <= 10 ? range : QString();
}

CharacterState stateOfCharacter(const Stand &stand)
{
    return {stand.identity.code, stand.status, stand.hits(), stand.spentSpells};
}

} // namespace

SideCards::SideCards(const Subject &subject, SideId side)
    : m_subject(subject), m_side(side), m_look(subject.lookOf(side)),
      m_readers(subject.options.audience == Audience::Both ? Audience::Both : audienceOf(side)),
      m_scope(scopeOf(subject, m_readers)), m_enemies(troopKinds(subject, enemyOf(side), m_readers, true))
{}

QList<Card> SideCards::characters() const
{
    QList<Card> cards;
    for (const Stand *stand : m_subject.standsOf(m_side)) {
        if (stand->character)
            cards.append(characterCard(*stand->army, *stand->character, m_subject.rulebook, m_scope, m_look,
                                       stateOfCharacter(*stand)));
    }
    return cards;
}

QList<Card> SideCards::spells() const
{
    QList<Card> cards;
    for (const Stand *stand : m_subject.standsOf(m_side)) {
        if (stand->character)
            cards += spellCards(*stand->army, *stand->character, m_scope, m_look, stateOfCharacter(*stand));
    }
    return cards;
}

QList<Card> SideCards::units() const
{
    Stands stands = m_subject.standsOf(m_side);
    stands.removeIf([](const Stand *stand) { return stand->character != nullptr; });
    QList<Card> cards;
    if (m_subject.options.unitCards == UnitCards::PerType) {
        for (const Stands &alike : unitsThatAreAlike(stands))
            cards.append(unitCard(alike));
    } else {
        for (const Stand *stand : std::as_const(stands))
            cards.append(unitCard({stand}));
    }
    return cards;
}

QList<Card> SideCards::monsters() const
{
    QList<Card> cards;
    for (const Stand *monster : m_subject.monstersOf(m_side, m_subject.options.audience))
        cards.append(unitCard({monster}));
    return cards;
}

Card SideCards::unitCard(const Stands &alike) const
{
    const Stand &first = *alike.first();
    const Army &army = *first.army;
    // A card for several units shows them without the characters and markers that some may have.
    const Troops unit = alike.size() == 1 ? first.troops : Troops{first.troops.type, first.identity.tags};
    Card card = blankCard(army, first.entry.division, m_look);
    card.title = first.name();
    card.subtitle = entryDetails(army, first.entry);
    card.emblem = emblemOf(unit.type);
    card.picture = decodedPicture(photographOf(army, first.entry), m_look.inColour);
    card.statistics = statisticsOf(m_scope, m_subject.rulebook.profile(unit));
    card.foot.code = codeRange(alike);
    card.kind = Tr::tr("Unit");

    QStringList notes{m_scope.prose(unit.type.notes).remove(rulingMark)};
    for (const Stand *stand : alike) {
        card.tracks.append({alike.size() == 1 ? Tr::tr("Hits") : stand->identity.code,
                            {stand->piece.strength, stand->hits()},
                            stand->status,
                            stand->tallies});
        notes.append(stand->entry.notes.trimmed());
    }
    QList<TagId> traits = unit.type.tags;
    traits.removeIf([&](const TagId &id) {
        return !m_scope.rules().tag(id) || m_scope.rules().tag(id)->kind == Tag::Kind::Class;
    });
    for (const TagId &tag : qualityAndTraitsOf(first.entry) + traits)
        card.items.append(
            Card::Item{sentenceCase(abilityName(army, tag)), tagExplanation(army, tag, m_scope.distances())});
    notes.removeDuplicates();
    notes.removeAll(QString());
    for (const QString &note : std::as_const(notes))
        card.items.append(Card::Item{.text = note});

    if (const QList<SummaryRow> own = typeSummary(m_scope, unit); !own.isEmpty())
        card.extras.append({Tr::tr("Its own rules"), {}, own});
    card.extras += needsParts(m_subject.rulebook, m_scope, unit, m_enemies) + groundParts(m_scope, unit);
    return card;
}

} // namespace vaward::paper
