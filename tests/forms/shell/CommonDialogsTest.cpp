#include "forms/common/LongWork.h"
#include "forms/common/Question.h"
#include "forms/exchange/Importing.h"
#include "model/document/Files.h"
#include "tests/support/Gui.h"
#include "tests/support/SampleDocuments.h"
#include "tests/support/TestProgram.h"
#include "tests/support/TestWorkspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QProgressBar>
#include <QThread>
#include <QTimer>

using namespace vaward;

class CommonDialogsTest : public QObject
{
    Q_OBJECT

    /// Calls `act` on the dialog of progress, once that shows the percentage.
    static void atPercent(int percent, QTimer &watch, const std::function<void(QWidget &)> &act)
    {
        watch.callOnTimeout([=, &watch] {
            QWidget *dialog = QApplication::activeModalWidget();
            if (dialog && gui::find<QProgressBar>(*dialog, "progressBar")->value() == percent) {
                watch.stop();
                act(*dialog);
            }
        });
        watch.start(10);
    }

    static void chooseFile(
        const QString &path, const std::function<void()> &next = [] {})
    {
        gui::whenDialogOpens([=](QDialog &files) {
            qobject_cast<QFileDialog *>(&files)->selectFile(path);
            next();
            files.accept();
        });
    }

private slots:
    void longWorkShowsItsProgressAndGivesItsResult()
    {
        std::atomic<bool> seen = false;
        QTimer watch;
        atPercent(25, watch, [&](QWidget &) { seen = true; });
        const auto thread = withProgress(nullptr, "Working", [&](Progress *progress) {
            while (progress->report(1, 4) && !seen)
                QThread::msleep(5);
            return QThread::currentThreadId();
        });
        QVERIFY(thread && *thread != QThread::currentThreadId());
    }

    void cancelDoesNotWaitForTheWork()
    {
        const auto stage = std::make_shared<std::atomic<int>>(0);
        QTimer watch;
        atPercent(50, watch, [](QWidget &dialog) { gui::click(dialog, "cancel"); });
        const auto result = withProgress(nullptr, "Working", [stage](Progress *progress) {
            while (progress->report(1, 2) || *stage == 0)
                QThread::msleep(5);
            return ++*stage;
        });
        QVERIFY(!result);
        *stage = 1;
        QTRY_COMPARE(stage->load(), 2);
    }

    void manyImportedDocumentsAllArrive()
    {
        TestWorkspace workspace;
        QList<Document> armies;
        for (int units = 1; units <= 25; ++units)
            armies.append(samples::army("Host", units));
        bringIn(workspace, armies);
        QCOMPARE(workspace.library().list(DocumentKind::Army).last().name, "Host (25)");
        QCOMPARE(workspace.opened, QList{idOf(armies.first())});
    }

    void aSavedFileGetsItsEnding_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("saved");
        QTest::newRow("a dot") << "St. Albans"
                               << "St. Albans.svg";
        QTest::newRow("none") << "Albans"
                              << "Albans.svg";
        QTest::newRow("its own") << "St. Albans.SVG"
                                 << "St. Albans.SVG";
        QTest::newRow("another that is offered") << "Albans.png"
                                                 << "Albans.png";
    }

    void aSavedFileGetsItsEnding()
    {
        QFETCH(QString, typed);
        QFETCH(QString, saved);
        const QTemporaryDir folder;
        chooseFile(folder.filePath(typed));
        QCOMPARE(askFileToSave(nullptr, "Export", "map.svg", "SVG (*.svg)", {"png"}), folder.filePath(saved));
    }

    void anAddedEndingReplacesNoFileUnasked()
    {
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath("St. Albans.svg"), "mine"));
        chooseFile(folder.filePath("St. Albans"),
                   [] { gui::whenDialogOpens([](QDialog &question) { gui::click(question, "cancel"); }); });
        QCOMPARE(askFileToSave(nullptr, "Export", "map.svg", "SVG (*.svg)"), "");
    }
};

VAWARD_TEST(CommonDialogsTest)
#include "CommonDialogsTest.moc"
