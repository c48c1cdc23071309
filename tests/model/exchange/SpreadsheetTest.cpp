#include "model/document/Files.h"
#include "model/exchange/Examples.h"
#include "model/exchange/Export.h"
#include "model/exchange/Import.h"
#include "tests/model/lists/ListSummary.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QLocale>
#include <QScopeGuard>
#include <QStringEncoder>

using namespace vaward;

namespace {

QString outcomeOfSheet(const QByteArray &bytes, const QString &ending = "csv")
{
    const Result<Reading> reading = importBytes(bytes, ending, underRules("hosts-2015"));
    return reading ? summaryOf(*reading).join(" / ") : reading.error().message;
}

Reading sheetNamed(const QString &name)
{
    return importFile(dataPath("sheets/" + name), underRules("hosts-2015")).value();
}

} // namespace

class SpreadsheetTest : public QObject
{
    Q_OBJECT

private slots:
    /// The files have a title, merged cells, a comment, formulas, repeated and empty rows.
    void readsWhatLibreOfficeWrote()
    {
        for (const char *name :
             {"muster.xlsx", "muster.ods", "muster-utf8.csv", "muster-1252.csv", "muster-utf16.tsv"}) {
            const Result<Reading> reading =
                importFile(dataPath(QString("sheets/") + name), underRules("hosts-2015"));
            VERIFY_OK(reading);
            QCOMPARE(
                summaryOf(*reading).join(" / "),
                "Das Heer der Städte: 2 elite knights, 4 archers, 6 levy infantry [Vorhut 6; Nachhut 6]");
            QCOMPARE(reading->armies()[0].entries.first().name, "Königsgarde");
            QCOMPARE(reading->armies()[0].entries.last().name, "=Bürgerwehr, \"alt\"");
            QCOMPARE(reading->lines.last().number, 10);
            VERIFY_CONTAINS(reading->lines.last().made, "12");
        }
    }

    void readsWhatTheOwnerSees_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *file, const QString &expected) { QTest::newRow(file) << expected; };
        const QString nine = ": 2 elite knights, 4 spearmen, 3 archers";
        row("quotes.txt", "List: 2 knights, 4 spearmen, 3 archers");
        row("numbers.xlsx", "Saxons" + nine + " / Normans" + nine);
        row("hidden-sheet.xlsx", "Saxons" + nine);
        row("root-workbook.xlsx", "List" + nine);
        row("merged.xlsx", "List: 2 elite knights, 4 elite infantry, 3 archers");
        row("covered.ods", "List: 2 elite knights, 4 elite infantry");
        row("inline-and-value.xlsx", "List: 2 knights, 4 spearmen");
        row("float.xlsx", "List: 3 knights, 3 spearmen, 2 archers");
        row("date-count.xlsx", "List: 4 spearmen / unread 2");
        row("picture.ods", "List: 2 knights, 4 spearmen");
        row("accents.csv", "List: 2 knights, 4 archers [Arrière 6]");
        row("hidden-parts.xlsx", "Saxons: 2 knights, 3 archers");
        row("hidden-parts.ods", "Saxons: 2 knights, 3 archers");
    }

    void readsWhatTheOwnerSees()
    {
        QTEST(summaryOf(sheetNamed(QTest::currentDataTag())).join(" / "), "expected");
    }

    void namesAndReasonsAreThoseThatTheOwnerSees()
    {
        QCOMPARE(sheetNamed("quotes.txt").armies().at(0).entries.at(0).name, "\"Black\" Company");
        QCOMPARE(sheetNamed("escapes.xlsx").armies().at(0).entries.at(0).name, "King's Own");
        QCOMPARE(sheetNamed("escapes.xlsx").armies().at(0).entries.at(1).name, "A_x000D_B");
        QCOMPARE(sheetNamed("picture.ods").armies().at(0).entries.at(0).name, "Household");
        QCOMPARE(sheetNamed("picture.ods").armies().at(0).entries.at(1).name, "");
        VERIFY_CONTAINS(sheetNamed("date-count.xlsx").lines.at(1).why, "into a date, 2026-02-03");
        VERIFY_CONTAINS(sheetNamed("muster-1252.csv").doubts().value(0).why, "Windows-1252");
        QCOMPARE(sheetNamed("muster-utf16.tsv").doubts().size(), 0);
        for (const char *name : {"hidden-parts.xlsx", "hidden-parts.ods"}) {
            VERIFY_CONTAINS(sheetNamed(name).doubts().value(0).why, "Hidden columns");
            VERIFY_CONTAINS(sheetNamed(name).doubts().value(1).why, "row is hidden");
        }
    }

    void writesCsvForTheSpreadsheetsOfTheLanguage()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const Army army = exampleArmy("midlish");
        for (const char *language : {"de_DE", "fr_FR", "de_CH"}) {
            QLocale::setDefault(QLocale(language));
            const QByteArray csv = exportBytes({army}, ExportFormat::Csv).value();
            VERIFY_CONTAINS(QString::fromUtf8(csv), "Entry;Division;Name");
            QVERIFY(importBytes(csv, "csv").value().armies().at(0).entries == army.entries);
        }
    }

    void readsHeadingsOfSeveralWords()
    {
        QCOMPARE(outcomeOfSheet("Unit Type,No. of Stands,Figures,Points\nKnights,2,6,16\nTOTAL,2,6,16"),
                 "List: 2 knights");
        QCOMPARE(outcomeOfSheet("Troop name;Type of unit;Morale;# of units\nGuard;Knights;Elite;2"),
                 "List: 2 elite knights");
        QCOMPARE(outcomeOfSheet("Nom;Type;Nombre\nGarde;Knights;2"), "List: 2 knights");
        QCOMPARE(outcomeOfSheet("Division,Type,Qty\nLeft,Knights,2\nLeft total,,3"),
                 "List: 2 knights [Left 2] !list-total");
    }

    void takesNoCountFromRowNumbersOrFigures()
    {
        QCOMPARE(outcomeOfSheet("No.,Unit,Type\n1,Guard,Knights\n2,Yeomen,Archers"), "unread 2 3");
        QCOMPARE(outcomeOfSheet("#,Unit,Type\n11,A,Knights\n12,B,Archers\n13,C,Archers"), "unread 2 3 4");
        QCOMPARE(outcomeOfSheet("Unit,Type,Figures,Total\nGuard,Knights,6,6"), "unread 2");
    }

    void makesAnArmyOfEachSheet()
    {
        for (const char *name : {"sheets/two-sheets.xlsx", "sheets/two-sheets.ods"})
            QCOMPARE(summaryOf(importFile(dataPath(name), underRules("ohw-dark-ages")).value()).join(" / "),
                     "Saxons: 4 infantry, 2 skirmishers / Picts: 3 warband, 1 cavalry");
    }

    void takesAnyEncodingSeparatorAndLineEnd()
    {
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Latin1}) {
            for (const auto flag : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                for (const char *separator : {",", ";", "\t", "|"}) {
                    for (const char *end : {"\n", "\r\n", "\r"}) {
                        const QString text = QString("Army,Type,Qty\nZürich,Knights,2\n,Archers,\"3.0\"")
                                                 .replace(',', separator)
                                                 .replace('\n', end);
                        QCOMPARE(outcomeOfSheet(QStringEncoder(encoding, flag)(text)),
                                 "Zürich: 2 knights, 3 archers");
                    }
                }
            }
        }
    }

    void readsOrReportsEachLayout_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *csv, const char *expected) {
            QTest::newRow(name) << QByteArray(csv) << expected;
        };
        row("no headings", "Knights,3\nArchers,4", "List: 3 knights, 4 archers");
        row("a separator line", "sep=;\nUnit;Qty\nKnights;3", "List: 3 knights");
        row("numbered rows", "No.,Name,Type\n1,Guard,Knights\n2,,Bows\n3,,Bows",
            "List: 1 knights, 2 archers");
        row("No. as the count", "Type,No.\nKnights,2\nBows,4", "List: 2 knights, 4 archers");
        row("units and figures", "Type,Figures,Units\nKnights,12,2", "List: 2 knights");
        row("only figures", "Name,Type,Figures\nGuard,Knights,12", "List: 1 knights");
        row("an unknown column of numbers", "Name,Type,Wieviel\nGuard,Knights,12", "unread 2");
        row("a table of figures", "Unit,Type,Move\nKnights,,12\nArchers,,9", "unread 2 3");
        row("a chart", "Type,Move,Melee\nKnights,12,5\nArchers,9,3", "unread 2 3");
        row("bad counts", "Type,Qty\nKnights,2.5\nBows,\nPikes,-1\nGuns,\"1,000\"\nCav,two",
            "List: 2 cavalry / unread 2 3 4 5");
        row("counts in other forms", "Type,Qty\nKnights,2E+00\nBows,x3\nCav,２",
            "List: 2 knights, 3 archers, 2 cavalry");
        row("a stray separator", "Type,Qty\nKnights,2,5\nBows,1", "List: 1 archers / unread 2");
        row("a wrong total", "Type,Qty\nKnights,2\nTotal,3", "List: 2 knights !list-total");
        row("rows out of order",
            "Side,Wing,Type,Qty\nA,Left,Bows,1\nB,Left,Cav,2\nA,Right,Bows,3\nA,Left,Bows,1",
            "A: 5 archers [Left 2; Right 3] / B: 2 cavalry [Left 2]");
        row("commanders", "Division,Commander,Type,Qty\nVan,Sir Hugh,Bows,1\n,,Cav,2",
            "List: 1 archers, 2 cavalry [Van 3] {Sir Hugh}");
        row("divisions on rows of their own", "Unit,Qty\nLeft wing,\nBows,1\nCentre,\nCav,2",
            "List: 1 archers, 2 cavalry [Left wing 1; Centre 2]");
        row("two tables", "Red\nType,Qty\nBows,1\n\nBlue\nType,Qty\nCav,2",
            "Red: 1 archers / Blue: 2 cavalry");
        row("tables side by side", "Type,Qty,,Type,Qty\nBows,1,,Cav,2", "unread 2");
        const char *both = "List: 1 archers, 2 cavalry";
        row("an open quotation", "Type,Qty,Notes\nBows,1,\"fine\nCav,2,", both);
        row("a cell that starts with a quotation",
            "Unit\tType\tQty\n\"Black\" Company\tBows\t1\nThe \"Reds\"\tCav\t2", both);
        row("an open quotation above inches", "Unit\tType\tQty\n\"Odd\tBows\t1\nRange 12\"\tCav\t2", both);
        row("ditto marks", "Wing\tType\tQty\nLeft\tBows\t1\n\"\tCav\t2\n\"\tGuns\t3",
            "List: 1 archers, 2 cavalry, 3 artillery [Left 6]");
        row("a cell of two lines", "Type,Notes,Qty\nBows,\"old, worn\nand red\",1\nCav,,2", both);
    }

    void readsOrReportsEachLayout()
    {
        QFETCH(QByteArray, csv);
        QTEST(outcomeOfSheet(csv), "expected");
    }

    void refusesWhatIsDamagedOrNoSpreadsheet()
    {
        const QByteArray intact = readFile(dataPath("sheets/muster.xlsx")).value();
        VERIFY_CONTAINS(outcomeOfSheet(intact.left(intact.size() / 2), "xlsx"), "damaged");
        QByteArray altered = intact;
        altered[intact.indexOf("xl/worksheets/sheet1.xml") + 200] = 0;
        VERIFY_CONTAINS(outcomeOfSheet(altered, "xlsx"), "damaged");
        VERIFY_CONTAINS(outcomeOfSheet("\xD0\xCF\x11\xE0 old", "xls"), "old Office file");
        VERIFY_CONTAINS(outcomeOfSheet(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on", 26), "txt"),
                        "no text");
        VERIFY_CONTAINS(outcomeOfSheet("not a workbook", "xlsx"), "no xlsx or ods");
    }

    void refusesWhatPassesALimit()
    {
        VERIFY_CONTAINS(outcomeOfSheet("Type,Qty\nKnights,999999999"), "10000 units");
        VERIFY_CONTAINS(outcomeOfSheet(QByteArray("a,").repeated(300).prepend("Type,Qty\n")), "256 columns");
        VERIFY_CONTAINS(outcomeOfSheet(readFile(dataPath("sheets/unpacks-to-50-mb.ods")).value()), "40 MB");
        VERIFY_CONTAINS(outcomeOfSheet(readFile(dataPath("sheets/a-million-rows.ods")).value()),
                        "50000 lines");
    }
};

VAWARD_TEST(SpreadsheetTest)
#include "SpreadsheetTest.moc"
