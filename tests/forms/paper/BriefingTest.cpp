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
            const QString text = packText({samples::ambush()}, {.audience = audience});
            QCOMPARE(text.contains("Asecret"), knowsSecretsOf(audience, SideId::A));
            QCOMPARE(text.contains("Bsecret"), knowsSecretsOf(audience, SideId::B));
            QCOMPARE(text.contains("Hsecret"), audience == Audience::Host);
            QCOMPARE(text.contains("14 units"), knowsSecretsOf(audience, SideId::B));
            for (const char *known : {"A column crosses the valley", "Darkwood", "The mill",
                                      "Nobody shoots after", "Red12end", "Blue12end"})
                VERIFY_CONTAINS(text, known);
        }
    }

    void theHostsPackCanBeHandedOutPageByPage()
    {
        for (const PaperSize paper : {PaperSize::A4, PaperSize::Letter}) {
            const PdfReader pdf(packPdf({samples::ambush(3)}, {.paper = paper}));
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
                const bool isForB =
                    text.contains("For B") || text.contains("Side B") || text.contains("B · Red · Cards");
                QVERIFY2(!text.contains("Bsecret") || (isForB && !text.contains("Blue1end")),
                         qPrintable(text));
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
        const QString text = packText({samples::ambush()}, {.sheets = {Sheet::Map}});
        VERIFY_CONTAINS(text, "6' × 4'");
        VERIFY_CONTAINS(text, "Wood. Knights, Cavalry, Light Cavalry and Artillery may not enter.");
        VERIFY_CONTAINS(text, "36\" from the west, 24\" from the north");
    }

    void blackAndWhiteHasNoColour()
    {
        for (const bool colour : {true, false}) {
            const PdfReader pdf(packPdf({samples::ambush(3)}, {.colour = colour, .audience = Audience::A}));
            bool allGrey = true;
            for (int page = 0; page < pdf.pages().size() && allGrey; ++page)
                allGrey = pdf.picture(page, 20).allGray();
            QCOMPARE(allGrey, !colour);
        }
    }
};

VAWARD_TEST(BriefingTest)
#include "BriefingTest.moc"
