#include "forms/paper/pack/Pack.h"

#include "forms/paper/output/Pdf.h"
#include "forms/paper/sheets/Sheets.h"
#include "forms/paper/sheets/SideCards.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/edit/StaleTexts.h"

#include <QPageRanges>

namespace vaward::paper {
namespace {

/// Cards that share pages. All kinds run on together, to save paper.
struct CardBatch
{
    QString title;
    QMap<Sheet, QList<LaidCard>> cards;
    /// They go with the units' cards, or else with the characters'.
    QList<LaidCard> monsters;
};

/// One document's sheets, laid out but not yet put in order.
struct LaidSheets
{
    QString title;
    /// It holds whichever sheets are chosen.
    QString warningOnRules;
    QMap<Sheet, Handouts> handouts;
    QList<CardBatch> batches;
    QMap<Sheet, QString> warnings;
};

CardBatch layCards(const PackSource &source, const QList<SideId> &sides, const QString &title,
                   const QList<Sheet> &sheets)
{
    CardBatch batch{dotted({title, Tr::tr("Cards")})};
    const auto add = [&](QList<LaidCard> &laid, const QList<Card> &cards) {
        for (const Card &card : cards) {
            laid.append(
                {facesOf(card, source.options.cardSize),
                 source.options.backs == Backs::None ? Block() : backOf(card, source.options.cardSize)});
        }
    };
    for (const SideId side : sides) {
        const SideCards cards(source, side);
        if (sheets.contains(Sheet::Characters))
            add(batch.cards[Sheet::Characters], cards.characters());
        if (sheets.contains(Sheet::Spells))
            add(batch.cards[Sheet::Spells], cards.spells());
        if (sheets.contains(Sheet::Units))
            add(batch.cards[Sheet::Units], cards.units());
        if (sheets.contains(Sheet::Characters) || sheets.contains(Sheet::Units))
            add(batch.monsters, cards.monsters());
    }
    return batch;
}

/// Empty where none is stale.
QString staleTextsWarning(const RuleSet &rules)
{
    constexpr int mostNamed = 3;
    const QList<EditorProblem> stale = staleTexts(rules);
    if (stale.isEmpty())
        return {};
    QStringList sentences{
        Tr::tr("%n text(s) of “%1” may be untrue; its editor leads to each.", nullptr, int(stale.size()))
            .arg(rules.name.shown())};
    for (const EditorProblem &problem : stale.mid(0, mostNamed))
        sentences.append(problem.text);
    return sentences.join(' ') + (stale.size() > mostNamed ? " …" : "");
}

LaidSheets laySheets(const PackSource &source, const QList<Sheet> &sheets)
{
    LaidSheets laid{source.title, staleTextsWarning(source.rules())};
    for (const auto &[sheet, make] : {std::pair{Sheet::Briefing, &briefings},
                                      {Sheet::Map, &mapSheet},
                                      {Sheet::Roster, &rosters},
                                      {Sheet::QuickBack, &quickBack},
                                      {Sheet::Reference, &referenceSheet},
                                      {Sheet::Differences, &differencesSheet},
                                      {Sheet::Labels, &baseLabels},
                                      {Sheet::Counters, &counters}}) {
        if (sheets.contains(sheet))
            laid.handouts.insert(sheet, make(source));
    }
    if (sheets.contains(Sheet::Quick)) {
        const QuickPage quick = quickReference(source);
        laid.handouts.insert(Sheet::Quick, {{quick.page}});
        if (quick.lacksRules)
            laid.warnings.insert(
                Sheet::Quick,
                Tr::tr(
                    "These rules are too long for the quick reference, which leaves some out. The full rules have them all."));
    }
    if (const qsizetype pages = laid.handouts.value(Sheet::Reference).value(0).size(); pages > 2) {
        laid.warnings.insert(
            Sheet::Reference,
            Tr::tr(
                "These rules do not fit on one sheet even in the smallest type, so the reference takes %n page(s).",
                nullptr, int(pages)));
    }
    if (source.hasSecretTroops()) {
        for (const SideId side : source.ownSides())
            laid.batches.append(layCards(source, {side}, sideTitle(*source.scenario, side), sheets));
    } else {
        laid.batches.append(layCards(source, source.ownSides(), source.title, sheets));
    }
    return laid;
}

Pages ruledPage(PaperSize paper, const QString &title)
{
    PageWriter writer(paper, title);
    Flow flow(writer.width());
    flow.addHeading(Tr::tr("Notes"));
    for (int line = 0; line < int(writer.height() / 10) - 2; ++line)
        flow.add(rule(writer.width()), 10);
    writer.add(flow);
    return writer.pages();
}

/// Puts the chosen sheets of one document into a pack, in their order.
class PackBuilder
{
public:
    PackBuilder(Pack &pack, const LaidSheets &laid, const PackOptions &options)
        : m_pack(pack), m_laid(laid), m_options(options)
    {}

    void addAll()
    {
        m_pack.warnings.append(m_laid.warningOnRules);
        for (const Sheet sheet : allSheets) {
            if (sheet == Sheet::Characters)
                std::ranges::for_each(m_laid.batches, [this](const CardBatch &batch) { addCards(batch); });
            if (!isChosen(sheet))
                continue;
            for (const Pages &pages : m_laid.handouts.value(sheet))
                begins(sheet, add(pages, sheet == Sheet::QuickBack && isChosen(Sheet::Quick)));
            if (m_laid.warnings.contains(sheet))
                m_pack.warnings.append(m_laid.warnings[sheet]);
        }
    }

private:
    bool isChosen(Sheet sheet) const { return m_options.sheets.contains(sheet); }

    void addCards(const CardBatch &batch)
    {
        QList<LaidCard> cards;
        QMap<Sheet, qsizetype> firstCard;
        for (auto each = batch.cards.begin(); each != batch.cards.end(); ++each) {
            if (isChosen(each.key()) && !each->isEmpty()) {
                firstCard.insert(each.key(), cards.size());
                cards += *each;
            }
        }
        if (isChosen(Sheet::Characters) || isChosen(Sheet::Units))
            cards += batch.monsters;
        if (cards.isEmpty())
            return;
        const CardPages set =
            cardPages(cards, m_options.cardSize, m_options.backs, m_options.paper, batch.title);
        const int first = add(set.pages);
        for (auto sheet = firstCard.begin(); sheet != firstCard.end(); ++sheet)
            begins(sheet.key(), first + set.pageOfCard[sheet.value()]);
    }

    /// On both sides of the paper each handout begins a leaf, so that backs meet their cards and no player
    /// turns over to the other's secrets.
    int add(const Pages &pages, bool isBack = false)
    {
        if (m_options.backs == Backs::Duplex && m_pack.pages.size() % 2 == 1 && !isBack)
            m_pack.pages += ruledPage(m_options.paper, m_laid.title);
        m_pack.pages += pages;
        return int(m_pack.pages.size() - pages.size());
    }

    void begins(Sheet sheet, int page)
    {
        m_pack.firstPage.insert(sheet, m_pack.firstPage.value(sheet, page));
    }

    Pack &m_pack;
    const LaidSheets &m_laid;
    const PackOptions &m_options;
};

Result<QList<LaidSheets>> layDocuments(const QList<Document> &documents, const PackOptions &options,
                                       const QList<Sheet> &sheets)
{
    return sourcesOf(documents, options).map([&](const QList<PackSource> &sources) {
        QList<LaidSheets> laid;
        for (const PackSource &source : sources)
            laid.append(laySheets(source, sheets));
        return laid;
    });
}

Pack builtPack(const QList<LaidSheets> &laid, const PackOptions &options)
{
    Pack pack{laid.isEmpty() ? QString() : laid.first().title};
    for (const LaidSheets &sheets : laid)
        PackBuilder(pack, sheets, options).addAll();
    return pack;
}

Pack withLettersChecked(Pack pack)
{
    pack.warnings.append(missingLettersWarning(pack.pages));
    pack.warnings.removeAll(QString());
    pack.warnings.removeDuplicates();
    return pack;
}

/// Cards with nothing on them take the same pages, and are quicker to put there.
void blankCards(QList<LaidCard> &cards)
{
    for (LaidCard &card : cards)
        card = {QList<Block>(card.faces.size()), {}};
}

} // namespace

Result<Pack> packOf(const QList<Document> &documents, const PackOptions &options)
{
    return layDocuments(documents, options, options.sheets).map([&](const QList<LaidSheets> &laid) {
        return withLettersChecked(builtPack(laid, options));
    });
}

Result<CountedPack> countedPackOf(const QList<Document> &documents, const PackOptions &options)
{
    return layDocuments(documents, options, everySheet()).map([&](QList<LaidSheets> laid) {
        CountedPack counted{withLettersChecked(builtPack(laid, options))};
        for (LaidSheets &sheets : laid) {
            for (CardBatch &batch : sheets.batches) {
                std::ranges::for_each(batch.cards, blankCards);
                blankCards(batch.monsters);
            }
        }
        for (const Sheet sheet : allSheets) {
            PackOptions trial = options;
            trial.sheets.removeAll(sheet);
            const int without = paperFor(builtPack(laid, trial).pages.size(), options);
            trial.sheets.append(sheet);
            if (const Pack with = builtPack(laid, trial); with.firstPage.contains(sheet))
                counted.paperAdded.insert(sheet, paperFor(with.pages.size(), options) - without);
        }
        return counted;
    });
}

int paperFor(qsizetype pages, const PackOptions &options)
{
    return int(options.backs == Backs::Duplex ? (pages + 1) / 2 : pages);
}

Result<Pages> chosenPages(const Pages &pages, const QString &numbers, const PackOptions &options)
{
    if (numbers.trimmed().isEmpty())
        return pages;
    const QPageRanges ranges = QPageRanges::fromString(QString(numbers).replace(u'–', u'-'));
    if (ranges.isEmpty() || ranges.lastPage() > pages.size()) {
        return failure(Tr::tr("“%1” is no choice of pages. Name pages from 1 to %2, as in 1, 3-4.")
                           .arg(numbers, QString::number(pages.size())));
    }
    Pages chosen;
    for (int at = 0; at < pages.size(); ++at) {
        const int otherSide = options.backs == Backs::Duplex ? at ^ 1 : at;
        if (ranges.contains(at + 1) || ranges.contains(otherSide + 1))
            chosen.append(pages[at]);
    }
    return chosen;
}

} // namespace vaward::paper
