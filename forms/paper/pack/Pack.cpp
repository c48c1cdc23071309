#include "forms/paper/pack/Pack.h"

#include "forms/paper/output/Pdf.h"
#include "forms/paper/sheets/Sheets.h"
#include "forms/paper/wording/Phrases.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/edit/StaleTexts.h"

namespace vaward::paper {
namespace {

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

class Binder
{
public:
    Binder(Pack &pack, const Subject &subject) : m_pack(pack), m_subject(subject), m_options(subject.options)
    {}

    void addSheet(Sheet sheet, Handouts (*make)(const Subject &))
    {
        if (!m_options.sheets.contains(sheet))
            return;
        for (const Pages &pages : make(m_subject)) {
            begins(sheet, add(pages));
            if (sheet == Sheet::Reference && pages.size() > 2)
                m_pack.warnings.append(Tr::tr(
                    "These rules do not fit on one sheet even in the smallest type, so the reference takes %n page(s).",
                    nullptr, int(pages.size())));
        }
    }

    /// All kinds of card run on together, to save paper.
    void addCards(const QList<SideId> &sides, const QString &title)
    {
        QList<Card> cards;
        QMap<Sheet, qsizetype> firstCard;
        for (const Sheet sheet : {Sheet::Characters, Sheet::Spells, Sheet::Units}) {
            const qsizetype before = cards.size();
            for (const SideId side : m_options.sheets.contains(sheet) ? sides : QList<SideId>())
                cards += cardsOf(sheet, m_subject, side);
            if (cards.size() > before)
                firstCard.insert(sheet, before);
        }
        if (cards.isEmpty())
            return;
        const CardPages set = cardPages(cards, m_options.cardSize, m_options.backs, m_options.paper,
                                        dotted({title, Tr::tr("Cards")}));
        const int first = add(set.pages);
        for (auto sheet = firstCard.begin(); sheet != firstCard.end(); ++sheet)
            begins(sheet.key(), first + set.pageOfCard[sheet.value()]);
    }

private:
    /// On both sides of the paper each handout begins a leaf, so that backs meet their cards and no player
    /// turns over to the other's secrets.
    int add(const Pages &pages)
    {
        if (m_options.backs == Backs::Duplex && m_pack.pages.size() % 2 == 1)
            m_pack.pages += ruledPage(m_options.paper, m_subject.title);
        m_pack.pages += pages;
        return int(m_pack.pages.size() - pages.size());
    }

    void begins(Sheet sheet, int page)
    {
        m_pack.firstPage.insert(sheet, m_pack.firstPage.value(sheet, page));
    }

    Pack &m_pack;
    const Subject &m_subject;
    const PackOptions &m_options;
};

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

void addSubject(Pack &pack, const Subject &subject)
{
    pack.warnings.append(staleTextsWarning(subject.rules()));
    Binder binder(pack, subject);
    binder.addSheet(Sheet::Briefing, briefings);
    binder.addSheet(Sheet::Map, mapSheet);
    binder.addSheet(Sheet::Roster, rosters);
    binder.addSheet(Sheet::Reference, referenceSheet);
    binder.addSheet(Sheet::Differences, differencesSheet);
    if (subject.hasSecretTroops()) {
        for (const SideId side : subject.ownSides())
            binder.addCards({side}, sideTitle(*subject.scenario, side));
    } else {
        binder.addCards(subject.ownSides(), subject.title);
    }
    binder.addSheet(Sheet::Labels, baseLabels);
}

} // namespace

Result<Pack> packOf(const QList<Document> &documents, const PackOptions &options)
{
    return subjectsOf(documents, options).map([](const QList<Subject> &subjects) {
        Pack pack{subjects.isEmpty() ? QString() : subjects.first().title};
        for (const Subject &subject : subjects)
            addSubject(pack, subject);
        pack.warnings.append(missingLettersWarning(pack.pages));
        pack.warnings.removeAll(QString());
        pack.warnings.removeDuplicates();
        return pack;
    });
}

QList<Sheet> sheetsThatApply(const QList<Document> &documents, PackOptions options)
{
    options.sheets = PackOptions().sheets;
    return packOf(documents, options).value_or(Pack()).firstPage.keys();
}

} // namespace vaward::paper
