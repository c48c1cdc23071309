#include "forms/paper/layout/PageWriter.h"
#include "forms/paper/layout/TickBoxes.h"
#include "forms/paper/output/Pdf.h"
#include "tests/support/PdfReader.h"
#include "tests/support/TestProgram.h"

using namespace vaward;
using namespace vaward::paper;

class PaperLayoutTest : public QObject
{
    Q_OBJECT

    static Pages pagesOf(const std::function<void(Flow &)> &fill, int columns = 1)
    {
        PageWriter writer(PaperSize::A4, "Foot");
        Flow flow(writer.width(columns));
        fill(flow);
        writer.add(flow, columns);
        return writer.pages();
    }

    static QString numberedWords(int count)
    {
        QStringList words;
        for (int word = 0; word < count; ++word)
            words.append(QString("w%1").arg(word));
        return words.join(' ');
    }

private slots:
    void wordsComeOutAsTypedInEveryFace()
    {
        const QString typed = "Æthelred Łódź Ψιλοί Pike & Shot <b> office fjord Queen A1-B2 3x4 -> (AC1): "
                              "Дружина 12\" 5+† ‡ ★ %1 Tawny, VAWARD";
        const Pages pages = pagesOf([&](Flow &flow) {
            for (const Text &text : {plain(typed, 7), strong(typed), display(typed, 14)})
                flow.addParagraph(text);
        });
        const PdfReader pdf(*pdfOf(pages, "Title"));
        QCOMPARE(pdf.text(), QStringList({typed, typed, typed, "Foot"}).join(' '));
        QCOMPARE(missingLettersWarning(pages), "");
    }

    void aLineMeasuresTheSameInThePdf()
    {
        const Text line = plain(numberedWords(25), 7);
        const PdfReader pdf(*pdfOf(pagesOf([&](Flow &flow) { flow.addParagraph(line); }), "Title"));
        const QList<PdfReader::Word> &words = pdf.pages().first().words;
        QVERIFY(std::abs(words[0].box.left() - pageMargin) < 0.05);
        QVERIFY(std::abs(words[24].box.right() - pageMargin - extentOf(line).natural) < 0.1);
    }

    void aWordWiderThanItsColumnIsBrokenAndLosesNothing()
    {
        const QString word = QString("Llanfair").repeated(400);
        QString joined;
        for (const Block &line : linesOf(plain(word), 30)) {
            QVERIFY(boundsOf(line.marks.last()).right() <= 30.01);
            joined += line.words();
        }
        QCOMPARE(joined, word);
    }

    void headingsAndBandsRepeatAndRowsStayWhole()
    {
        Table table{{{"Code"}, {"Words", Align::Left, true}}, {Row{{strong("Band")}, true}}};
        for (int row = 0; row < 120; ++row)
            table.rows.append(
                Row{{plain(QString("<%1").arg(row)), plain(numberedWords(row % 70) + " end>")}});
        const PdfReader pdf(*pdfOf(pagesOf([&](Flow &flow) { flow.addTable(table); }), "Title"));
        QVERIFY(pdf.pages().size() > 2);
        for (const PdfReader::Page &page : pdf.pages()) {
            QVERIFY(page.text().startsWith("Code Words Band <"));
            QCOMPARE(page.text().count('<'), page.text().count('>'));
        }
        QCOMPARE(pdf.text().count('<'), 120);
    }

    void aRowTallerThanAPageGoesOnToTheNext()
    {
        const Table table{{{"Words"}}, {{{plain(numberedWords(4000))}}}};
        const PdfReader pdf(*pdfOf(pagesOf([&](Flow &flow) { flow.addTable(table); }), "Title"));
        QCOMPARE(pdf.text().count(" w"), 4000);
        for (const PdfReader::Page &page : pdf.pages()) {
            for (const PdfReader::Word &word : page.words)
                QVERIFY(word.box.bottom() < page.size.height() - pageMargin + 0.5);
        }
    }

    void theLastPagesColumnsAreBalanced()
    {
        const Pages pages = pagesOf([](Flow &flow) { flow.addParagraph(plain(numberedWords(600))); }, 3);
        QCOMPARE(pages.size(), 1);
        QMap<int, int> linesAt;
        for (const Mark &mark : pages[0].marks.mid(0, pages[0].marks.size() - 1))
            ++linesAt[int(boundsOf(mark).left())];
        QCOMPARE(linesAt.size(), 3);
        QVERIFY(linesAt.first() - linesAt.last() <= 2);
    }

    void boxesStandInFivesAndWrapByWholeGroups()
    {
        const Block boxes = tickBoxes(18, 0, 45);
        const auto box = [&](int index) { return boundsOf(boxes.marks[index]); };
        QVERIFY(box(5).left() - box(4).right() > 2 * (box(4).left() - box(3).right()));
        QCOMPARE(box(9).top(), 0);
        QCOMPARE(box(10).left(), 0);
        QVERIFY(boxes.width <= 45);
    }

    void aLetterThatNoFontHasGivesAWarning()
    {
        const Pages pages =
            pagesOf([](Flow &flow) { flow.addParagraph(plain(QStringLiteral(u"King \U0010FFF0 Ψ"))); });
        VERIFY_CONTAINS(missingLettersWarning(pages), "U+10FFF0");
        QCOMPARE(missingLettersWarning(pages).count("U+"), 1);
    }

    void thePaperFollowsTheLocale()
    {
        QCOMPARE(paperOf(QLocale("en_US.UTF-8")), PaperSize::Letter);
        QCOMPARE(paperOf(QLocale("fr_CA")), PaperSize::Letter);
        QCOMPARE(paperOf(QLocale("en_GB")), PaperSize::A4);
        QCOMPARE(paperOf(QLocale("C.UTF-8")), PaperSize::A4);
    }
};

VAWARD_TEST(PaperLayoutTest)
#include "PaperLayoutTest.moc"
