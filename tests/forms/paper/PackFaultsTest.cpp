#include "forms/language/Language.h"
#include "forms/paper/wording/Phrases.h"
#include "model/army/ArmyText.h"
#include "model/exchange/Examples.h"
#include "rules/set/BuiltInRules.h"
#include "tests/forms/paper/PackReading.h"

using namespace vaward;
using namespace vaward::paper;

/// The faults that players of army builders complain of, on both papers, in every system, from 1 unit to 100.
class PackFaultsTest : public QObject
{
    Q_OBJECT

    static inline const QString awkward = "Æthelred Łódź Ψιλοί Pike & Shot <b> 100% %1";

    static void checkPages(const Pack &pack, const PdfReader &pdf, PaperSize paper)
    {
        QCOMPARE(pdf.pages().size(), pack.pages.size());
        const QRectF printable = QRectF({}, sizeOf(paper)).adjusted(6.35, 6.35, -6.35, -6.35);
        for (qsizetype at = 0; at < pack.pages.size(); ++at) {
            const PdfReader::Page &page = pdf.pages()[at];
            QVERIFY(std::abs(page.size.height() - sizeOf(paper).height()) < 0.3);
            const QRectF aboveFooter = printable.adjusted(0, 0, 0, -10);
            QVERIFY2(wordsWithin(page, aboveFooter).count(' ') > 1, "A page is empty");
            for (const PdfReader::Word &word : page.words)
                QVERIFY2(printable.contains(word.box), qPrintable(word.text));
            for (const Mark &mark : pack.pages[at].marks) {
                const auto *text = std::get_if<PlacedText>(&mark);
                QVERIFY(!text || text->style.points >= 7);
            }
        }
    }

    static void checkRoster(const Army &army, const QList<PdfReader::Page> &pages)
    {
        QString all;
        for (const PdfReader::Page &page : pages) {
            const QString text = page.text();
            all += text + ' ';
            for (int unit = 1; unit <= army.unitCount(); ++unit) {
                const bool begins = text.contains(QString("A%1 Red%1 ").arg(unit));
                QCOMPARE(text.contains(QString("Red%1end").arg(unit)), begins);
                QVERIFY(!begins
                        || (text.contains("No. Unit Move")
                            && text.contains(QString("Red Wing %1").arg((unit + 8) / 9))));
            }
        }
        QSet<TagId> tags;
        for (const Entry &entry : army.entries) {
            VERIFY_CONTAINS(all, entry.name);
            VERIFY_CONTAINS(all, entry.notes);
            tags += QSet(entry.traits.begin(), entry.traits.end()) << entry.quality;
        }
        for (const Character &character : army.characters) {
            VERIFY_CONTAINS(all, character.name);
            for (const TagId &tag : ranksAndAbilitiesOf(army, character))
                tags.insert(tag);
            for (const SpellId &spell : character.spells)
                QCOMPARE(
                    all.count(spellName(army, spell) + ". " + army.rules->prose(army.spell(spell)->text)), 1);
        }
        tags.remove({});
        for (const TagId &tag : std::as_const(tags))
            QCOMPARE(all.count(abilityName(army, tag) + ". " + tagExplanation(army, tag, {})), 1);
        VERIFY_CONTAINS(all, army.notes);
    }

    /// Every word above the footer lies well inside one whole card.
    static void checkCards(const Block &layout, const PdfReader::Page &page)
    {
        const QList<QRectF> cards = outlinesOn(layout, sizeOf(CardSize::Poker));
        QVERIFY(!cards.isEmpty());
        QRectF grid;
        for (const QRectF &card : cards) {
            QVERIFY(!wordsWithin(page, card).isEmpty());
            grid |= card;
        }
        QVERIFY(QRectF({}, page.size).adjusted(6.35, 6.35, -6.35, -6.35).contains(grid));
        for (const PdfReader::Word &word : page.words) {
            const auto holds = [&](const QRectF &card) {
                return card.adjusted(3, 3, -3, -3).contains(word.box);
            };
            QVERIFY2(!grid.intersects(word.box) || std::ranges::any_of(cards, holds), qPrintable(word.text));
        }
    }

private slots:
    void everyExampleKeepsToItsPages()
    {
        for (const Document &example : exampleDocuments()) {
            const Pack pack = packOf({example}, {.sheets = everySheet(), .paper = PaperSize::Letter}).value();
            QCOMPARE(pack.warnings, QStringList());
            checkPages(pack, PdfReader(pdfOf(pack.pages, pack.title).value()), PaperSize::Letter);
            if (kindOf(example) == DocumentKind::Army)
                QCOMPARE(pack.firstPage[Sheet::Quick], 1);
            if (pack.firstPage.contains(Sheet::Map))
                QCOMPARE(pack.firstPage[Sheet::Roster] - pack.firstPage[Sheet::Map], 1);
        }
    }

    void theyStayAwayInTheOtherLanguages()
    {
        const auto inEnglishAgain = qScopeGuard([] { VERIFY_OK(setLanguage("en")); });
        for (const auto &[language, paper] : {std::pair{"de", PaperSize::Letter}, {"fr", PaperSize::A4}}) {
            VERIFY_OK(setLanguage(language));
            for (const SharedRules &rules : allBuiltInRules()) {
                Army army = samples::variedArmy(rules, "Red", 13, true);
                samples::addArchmage(army);
                const Pack pack = packOf({army}, {.sheets = everySheet(), .paper = paper}).value();
                QCOMPARE(pack.warnings, QStringList());
                const PdfReader pdf(pdfOf(pack.pages, pack.title).value());
                checkPages(pack, pdf, paper);
                for (int page = pack.firstPage[Sheet::Characters]; page < pack.firstPage[Sheet::Labels];
                     ++page)
                    checkCards(pack.pages[page], pdf.pages()[page]);
            }
        }
    }

    void aPackHasNoneOfThem_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("units");
        QTest::addColumn<bool>("letter");
        for (const DocumentId &rules : builtInRuleIds()) {
            for (const int units : {1, 35, 100}) {
                for (const bool letter : {false, true})
                    QTest::addRow("%s, %d, %s", qPrintable(rules.text()), units, letter ? "Letter" : "A4")
                        << rules.text() << units << letter;
            }
        }
    }

    void aPackHasNoneOfThem()
    {
        QFETCH(QString, rules);
        QFETCH(int, units);
        QFETCH(bool, letter);
        Army army = samples::variedArmy(samples::builtIn(rules), "Red", units, true);
        samples::addArchmage(army);
        army.notes = "Army " + awkward;
        army.entries.last().notes = "Unit " + awkward;
        army.characters.first().name = awkward;
        const PaperSize paper = letter ? PaperSize::Letter : PaperSize::A4;
        const Pack pack = packOf({army}, {.sheets = everySheet(), .paper = paper}).value();
        QCOMPARE(pack.warnings, QStringList());
        const PdfReader pdf(pdfOf(pack.pages, pack.title).value());
        checkPages(pack, pdf, paper);

        // With cards in the pack, a crowded roster may leave the spells to them.
        checkRoster(army, PdfReader(packPdf({army}, {.sheets = {Sheet::Roster}, .paper = paper})).pages());
        QVERIFY(pack.firstPage[Sheet::Characters] - pack.firstPage[Sheet::Reference] <= 2);
        for (int page = pack.firstPage[Sheet::Characters]; page < pack.firstPage[Sheet::Labels]; ++page)
            checkCards(pack.pages[page], pdf.pages()[page]);
        VERIFY_CONTAINS(pdf.pages()[pack.firstPage[Sheet::Characters]].text(), awkward);
    }
};

VAWARD_TEST(PackFaultsTest)
#include "PackFaultsTest.moc"
