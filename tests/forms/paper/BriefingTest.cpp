#include "model/exchange/Examples.h"
#include "model/scenario/ScenarioEdits.h"
#include "tests/forms/paper/PackReading.h"

using namespace vaward;
using namespace vaward::paper;

class BriefingTest : public QObject
{
    Q_OBJECT

private slots:
    void aCopyHasOnlyItsOwnSecrets()
    {
        for (const Audience audience : {Audience::Host, Audience::Both, Audience::A, Audience::B}) {
            const QString text =
                packText({samples::ambush()}, {.sheets = everySheet(), .audience = audience});
            QCOMPARE(text.contains("Asecret"), knowsSecretsOf(audience, SideId::A));
            QCOMPARE(text.contains("Bsecret"), knowsSecretsOf(audience, SideId::B));
            QCOMPARE(text.contains("Hsecret"), audience == Audience::Host);
            QCOMPARE(text.contains("14 units"), knowsSecretsOf(audience, SideId::B));
            for (const char *known : {"A column crosses the valley", "Darkwood", "The mill",
                                      "Nobody shoots after", "Red12end", "Blue12end"})
                VERIFY_CONTAINS(text, known);
        }
    }

    void onlyTheHostsCopyHasTheVerdict()
    {
        const PdfReader pdf(
            packPdf({samples::ambush()}, {.sheets = {Sheet::Briefing}, .verdict = "Lopsided"}));
        for (int page = 0; page < 3; ++page)
            QCOMPARE(pdf.pages()[page].text().contains("Lopsided"), page == 2);
    }

    void theHostsPackCanBeHandedOutPageByPage()
    {
        for (const PaperSize paper : {PaperSize::A4, PaperSize::Letter}) {
            const PdfReader pdf(packPdf({samples::ambush(3)}, {.sheets = everySheet(), .paper = paper}));
            VERIFY_CONTAINS(pdf.pages()[0].text(), "Asecret orders");
            VERIFY_CONTAINS(pdf.pages()[1].text(), "Bsecret orders");
            for (const char *secret : {"Asecret orders", "Bsecret orders", "Bsecret path", "Hsecret"})
                VERIFY_CONTAINS(pdf.pages()[2].text(), secret);
            for (const PdfReader::Page &page : pdf.pages()) {
                const QString text = page.text();
                if (text.contains("Host’s copy"))
                    continue;
                QVERIFY(!text.contains("Hsecret"));
                QVERIFY(!text.contains("Asecret") || text.contains("For A"));
                const bool isForB = text.contains("For B") || text.contains("Side B")
                                    || text.contains("B · Red · Cards")
                                    || (text.startsWith("B · Red") && text.contains("Counters"));
                // A briefing names the troops of both sides.
                const bool hasRowsOfA = text.contains("Blue1end") && !text.contains("Briefing · For B");
                QVERIFY2(!text.contains("Bsecret") || (isForB && !hasRowsOfA), qPrintable(text));
            }
        }
    }

    void noLeafHasOneSideOnItsFrontAndTheOtherOnItsBack()
    {
        const PdfReader pdf(
            packPdf({samples::ambush(3)}, {.sheets = {Sheet::Briefing}, .backs = Backs::Duplex}));
        VERIFY_CONTAINS(pdf.pages()[1].text(), "Notes");
        VERIFY_CONTAINS(pdf.pages()[2].text(), "Bsecret orders");
    }

    void theMapHasAKeyAndMeasurements()
    {
        const QString text = packText({samples::ambush()}, {.sheets = {Sheet::Map}}).simplified();
        VERIFY_CONTAINS(text, "6' × 4'");
        VERIFY_CONTAINS(text, "Wood. Knights, Cavalry, Light Cavalry and Artillery may not enter.");
        VERIFY_CONTAINS(text, "Melee, in it, all but Archers, Light Infantry: defence −1.");
        VERIFY_CONTAINS(text, "36\" from the west, 24\" from the north");
    }

    void theKeyGivesWhatAttackingABuildingCosts()
    {
        Scenario scenario = samples::ambush();
        addFeature(scenario, {.terrain = Terrain::Town, .points = {{30, 30}, {40, 30}, {40, 40}, {30, 40}}});
        VERIFY_CONTAINS(packText({scenario}, {.sheets = {Sheet::Map}}).simplified(),
                        "Melee, attacking: defence −1.");
    }

    void troopsAreListedByDivisionAndByTheirOwnNames()
    {
        const QString text = packText({scenarioOf(exampleArmy("midlish"), exampleArmy("horde"))},
                                      {.sheets = {Sheet::Briefing}})
                                 .simplified();
        VERIFY_CONTAINS(
            text,
            "Rearward. The Shire Reeve (commander), Town Militia (Infantry), 3 × Shire Levy (Infantry)");
    }

    void blackAndWhiteHasNoColour()
    {
        for (const bool colour : {true, false}) {
            const PdfReader pdf(packPdf({samples::ambush(3)},
                                        {.sheets = everySheet(), .colour = colour, .audience = Audience::A}));
            bool allGrey = true;
            for (int page = 0; page < pdf.pages().size() && allGrey; ++page)
                allGrey = pdf.picture(page, 20).allGray();
            QCOMPARE(allGrey, !colour);
        }
    }
};

VAWARD_TEST(BriefingTest)
#include "BriefingTest.moc"
