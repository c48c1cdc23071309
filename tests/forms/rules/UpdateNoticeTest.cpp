#include "forms/rules/UpdateNotice.h"
#include "tests/support/Gui.h"
#include "tests/support/SampleDocuments.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestWorkspace.h"

#include <QDialog>
#include <QTextBrowser>

using namespace vaward;

class UpdateNoticeTest : public QObject
{
    Q_OBJECT

private slots:
    void offersChangedRulesAndWaitsToBeAccepted()
    {
        TestWorkspace workspace;
        Army army = samples::army("Host");
        army.rules = samples::ownRules("Club rules");
        QVERIFY(workspace.store(army.rules));
        QWidget page;
        auto *notice = new UpdateNotice(workspace, &page);
        notice->resize(900, 50);
        notice->present(army);
        gui::show(page);
        QVERIFY(!notice->isVisible());

        RuleSet edited = *army.rules;
        findById(edited.types, army.entries.first().type)->figures[Figure::Move] = 40;
        QVERIFY(workspace.store(SharedRules(edited)));
        QVERIFY(notice->isVisible());

        QList<Document> accepted;
        connect(notice, &UpdateNotice::accepted, this,
                [&](const Document &updated) { accepted.append(updated); });
        gui::click(page, "update-decline");
        notice->present(army);
        QVERIFY(!notice->isVisible());
        QVERIFY(accepted.isEmpty());

        QString shown;
        gui::whenDialogOpens([&](QDialog &dialog) {
            shown = gui::find<QTextBrowser>(dialog, "update-changes")->toPlainText();
            gui::click(dialog, "update-accept");
        });
        gui::trigger(page, "change-rules");
        QVERIFY2(shown.contains("move 40\", was"), qPrintable(shown));
        QCOMPARE(accepted.size(), 1);
        QVERIFY(rulesOf(accepted.first()) == SharedRules(edited));
    }
};

VAWARD_TEST(UpdateNoticeTest)
#include "UpdateNoticeTest.moc"
