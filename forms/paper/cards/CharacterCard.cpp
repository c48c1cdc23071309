#include "forms/paper/cards/CharacterCard.h"

#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/army/ArmyTroops.h"
#include "rules/base/Tr.h"

namespace vaward::paper {
namespace {

/// More boxes than this would crowd the figures, and get a line of their own.
constexpr int mostBoxesAmongFigures = 2;

QImage portraitOf(const Character &character, bool grey)
{
    const QImage picture = QImage::fromData(QByteArray::fromBase64(character.portrait.toLatin1()));
    if (picture.isNull())
        return {};
    const int side = 400;
    const QImage small = std::max(picture.width(), picture.height()) > side
                             ? picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                             : picture;
    if (!grey)
        return small;
    QImage greyed = small.convertToFormat(QImage::Format_Grayscale8);
    if (small.hasAlphaChannel())
        greyed.setAlphaChannel(small.convertToFormat(QImage::Format_Alpha8));
    return greyed;
}

void addFigures(Card &card, const Army &army, const Character &character, const Rulebook &rulebook,
                const CardLook &look, const CharacterState &state)
{
    const Profile profile = rulebook.profile(troopsOf(army, character));
    const Card::Boxes strength{profile.figures[Figure::Strength], state.hits};
    const bool amongFigures = strength.count <= mostBoxesAmongFigures;
    card.statistics = statisticsOf(rulebook.rules(), profile, look.distances,
                                   amongFigures ? std::optional(strength) : std::nullopt);
    if (!amongFigures)
        card.items.append(Card::Item{.name = Tr::tr("Hits"), .boxes = strength});
}

Card::Item spellItem(const Army &army, const Character &character, const HeldSpell &held,
                     const CardLook &look, const CharacterState &state)
{
    Card::Item item{spellName(army, held.id), spellExplanation(army, character, held.id, look.distances)};
    const Spell *spell = army.spell(held.id);
    if (spell && !spell->powerful)
        item.remark = Tr::tr("each turn");
    else
        item.boxes = {held.copies, int(state.spentSpells.count(held.id))};
    return item;
}

} // namespace

QList<Card::Statistic> statisticsOf(const RuleSet &rules, const Profile &profile,
                                    const DistanceStyle &distances, std::optional<Card::Boxes> strength)
{
    QList<Card::Statistic> statistics;
    for (const ChartColumn &column : chartColumns(rules)) {
        statistics.append({column.heading, chartCell(rules, column, profile.figures, distances)});
        if (strength && column.figures.contains(Figure::Strength))
            statistics.last().boxes = *strength;
    }
    return statistics;
}

Card characterCard(const Army &army, const Character &character, const Rulebook &rulebook,
                   const CardLook &look, const CharacterState &state)
{
    const RuleSet &rules = *army.rules;
    Card card{.title = characterTitle(army, character),
              .subtitle = dotted({sentenceCase(characterRole(army, character)), army.name}),
              .code = state.code,
              .colour = look.colour,
              .portrait = portraitOf(character, look.greyPictures),
              .owner = army.name,
              .kind = rules.characters.noun.shown()};
    if (rules.characters.figures)
        addFigures(card, army, character, rulebook, look, state);
    for (const TagId &tag : ranksAndAbilitiesOf(army, character))
        card.items.append(
            Card::Item{sentenceCase(abilityName(army, tag)), tagExplanation(army, tag, look.distances)});
    for (const HeldSpell &held : heldSpells(character))
        card.items.append(spellItem(army, character, held, look, state));
    if (!character.notes.trimmed().isEmpty())
        card.items.append(Card::Item{.text = character.notes});

    card.notes.append(sentenceCase(dotted({postingOf(army, character), state.status})));
    if (!character.spells.isEmpty())
        card.reminder = rules.prose(rules.characters.spellText, look.distances);
    else if (!rules.characters.figures)
        card.reminder = rules.prose(rules.characters.text, look.distances);
    card.notes.removeAll(QString());
    return card;
}

QList<Card> spellCards(const Army &army, const Character &character, const CardLook &look,
                       const CharacterState &state)
{
    QList<Card> cards;
    for (const HeldSpell &held : heldSpells(character)) {
        const Spell *spell = army.spell(held.id);
        const bool powerful = spell && spell->powerful;
        Card card{.title = spellName(army, held.id),
                  .subtitle = dotted({powerful ? Tr::tr("Powerful spell") : Tr::tr("Lesser spell"),
                                      characterTitle(army, character)}),
                  .code = state.code,
                  .colour = look.colour,
                  .items = {{.text = spellExplanation(army, character, held.id, look.distances)}, {}},
                  .notes = {army.rules->prose(army.rules->characters.spellText, look.distances)},
                  .points = 11,
                  .owner = army.name,
                  .kind = Tr::tr("Spell")};
        for (int copy = 0; copy < (powerful ? held.copies : 1); ++copy) {
            const int cast = copy < state.spentSpells.count(held.id) ? 1 : 0;
            card.items.last() = powerful ? Card::Item{.name = Tr::tr("Cast once"), .boxes = {1, cast}}
                                         : Card::Item{.name = Tr::tr("Cast once a turn")};
            cards.append(card);
        }
    }
    return cards;
}

} // namespace vaward::paper
