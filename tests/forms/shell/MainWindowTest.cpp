#include "forms/shell/MainWindow.h"
#include "forms/common/DocumentText.h"
#include "forms/common/Page.h"
#include "forms/common/PageHeader.h"
#include "forms/common/Theme.h"
#include "forms/language/Language.h"
#include "forms/shell/restore/LibraryOpening.h"
#include "model/document/DocumentFile.h"
#include "model/document/Files.h"
#include "model/exchange/Export.h"
#include "model/exchange/FirstStart.h"
#include "model/game/NewGame.h"
#include "model/library/Backups.h"
#include "model/library/Condition.h"
#include "model/library/Database.h"
#include "tests/support/Faults.h"
#include "tests/support/Gui.h"
#include "tests/support/OpenGame.h"
#include "tests/support/SampleDocuments.h"
#include "tests/support/TestProgram.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextBrowser>
#include <QWindow>

using namespace vaward;

class MainWindowTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<MainWindow> m_window;
    Army m_army;

    QString path() const { return m_folder->filePath("library.sqlite"); }
    QString listed() const { return gui::visibleText(*gui::find(*m_window, "sidebar")); }

    QStringList storedArmies() const
    {
        QStringList names;
        for (const Listing &listing : Library::open(path()).value()->list(DocumentKind::Army))
            names.append(listing.name);
        return names;
    }

    void start()
    {
        m_window.emplace(Library::open(path()).value(), Preferences::load());
        m_window->resume();
        gui::show(*m_window);
    }

    void renameFromAnotherProgram(const QString &name) const
    {
        const auto other = Library::open(path()).value();
        VERIFY_OK(other->save(withIdAndName(other->load(m_army.id).value(), m_army.id, name)));
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_folder.emplace();
        m_army = samples::army("Host & <b>Guard</b>");
        VERIFY_OK(Library::open(path()).value()->saveAll({m_army, samples::army("Ölbach")}));
        start();
        gui::clickRow(*m_window, "libraryList", "Host &");
    }

    void cleanup()
    {
        m_window.reset();
        applyTheme();
        QVERIFY(setLanguage("en"));
    }

    void examplesComeOnce()
    {
        Library &library = m_window->library();
        VERIFY_OK(addExamplesOnce(library));
        QCOMPARE(library.list(DocumentKind::Army).size(), 12);
        QCOMPARE(library.list(DocumentKind::Scenario).size(), 5);
        VERIFY_CONTAINS(listed(), "The Midlish Host");
        const DocumentId midlish("example-midlish");
        VERIFY_OK(library.moveToBin(midlish));
        VERIFY_OK(library.erase({midlish}));
        VERIFY_OK(addExamplesOnce(library));
        QVERIFY(!library.find(midlish));
    }

    void searchFindsWithoutAccents()
    {
        gui::type(*m_window, "librarySearch", "olb");
        QVERIFY(!listed().contains("Host &"));
        gui::press(*m_window, "Return");
        QCOMPARE(nameOf(m_window->page()->document()), "Ölbach");
    }

    void duplicatesRenamesAndDeletesWithUndo()
    {
        gui::press(*m_window, "Ctrl+D");
        gui::whenDialogOpens([](QDialog &dialog) { gui::type(dialog, "name", "Second\n"); });
        gui::trigger(*m_window, "renameDocument");
        QCOMPARE(storedArmies(), QStringList({m_army.name, "Ölbach", "Second"}));

        gui::trigger(*m_window, "deleteDocument");
        QCOMPARE(storedArmies().size(), 2);
        gui::click(*m_window, "undoDelete");
        QCOMPARE(storedArmies().size(), 3);
        QCOMPARE(nameOf(m_window->page()->document()), "Second");
    }

    void binAndHistoryRestore()
    {
        gui::type(*m_window, "title", "Renamed");
        gui::trigger(*m_window, "deleteDocument");
        start();
        gui::whenDialogOpens([](QDialog &bin) { gui::click(bin, "restore"); });
        gui::trigger(*m_window, "showBin");
        QCOMPARE(storedArmies(), QStringList({"Ölbach", "Renamed"}));
        gui::whenDialogOpens([](QDialog &history) { gui::click(history, "restore"); });
        gui::trigger(*m_window, "showVersions");
        QVERIFY(m_window->page()->document() == Document(m_army));
    }

    void lookAndLastDocumentAreRestored()
    {
        gui::trigger(*m_window, "darkTheme");
        gui::trigger(*m_window, "largerText");
        QVERIFY(theme().dark);
        QCOMPARE(scaled(100), 115);
        m_window->close();
        start();
        QCOMPARE(m_window->openId(), m_army.id);
        QCOMPARE(m_window->preferences().colours, Preferences::Colours::Dark);
        QCOMPARE(m_window->preferences().textPercent, 115);
    }

    void anotherProgramsChangeIsShown()
    {
        renameFromAnotherProgram("Theirs");
        m_window->libraryGuard().lookOutside();
        gui::settle();
        QCOMPARE(gui::textOf(*m_window, "title"), "Theirs");
    }

    void changesAtTheSameTimeAreBothKept()
    {
        renameFromAnotherProgram("Theirs");
        gui::type(*m_window, "title", "M");
        QCOMPARE(storedArmies(), QStringList({"M (my version)", "Ölbach", "Theirs"}));
    }

    void workOutlivesAFullDisk()
    {
        NEEDS_POSIX("a limit on the size of files");
        {
            const FullDisk full(1);
            gui::type(*m_window, "title", "In memory");
            VERIFY_CONTAINS(gui::textOf(*m_window, "unsavedText"), "disk is full");
            gui::clickRow(*m_window, "libraryList", "Ölbach");
            gui::clickRow(*m_window, "libraryList", "In memory");
            QCOMPARE(gui::textOf(*m_window, "title"), "In memory");
        }
        const QString rescued = m_folder->filePath("rescued.vaward");
        gui::whenDialogOpens([&](QDialog &files) {
            qobject_cast<QFileDialog *>(&files)->selectFile(rescued);
            files.accept();
        });
        gui::click(*m_window, "saveElsewhere");
        const auto documents = readFile(rescued).and_then(readDocuments);
        VERIFY_OK(documents);
        QCOMPARE(nameOf(documents->first()), "In memory");
        gui::click(*m_window, "retrySaving");
        QVERIFY(storedArmies().contains("In memory"));
        QVERIFY(!gui::isShown(*m_window, "unsaved"));
    }

    void aGameGoesOnThroughAFullDisk()
    {
        NEEDS_POSIX("a limit on the size of files");
        const Game game = newGame("Friday", plainBattle("hosts-2015", 6));
        QVERIFY(m_window->store(game));
        m_window->open(game.id);
        const auto storedSteps = [&] {
            return std::get<Game>(Library::open(path()).value()->load(game.id).value()).head;
        };
        gui::click(*m_window, "next");
        {
            const FullDisk full(1);
            gui::click(*m_window, "next");
            gui::click(*m_window, "next");
            VERIFY_CONTAINS(gui::textOf(*m_window, "unsavedText"), "disk is full");
            QCOMPARE(std::get<Game>(m_window->page()->document()).head, 3);
        }
        QCOMPARE(storedSteps(), 1);
        gui::click(*m_window, "next");
        QVERIFY(!gui::isShown(*m_window, "unsaved"));
        QCOMPARE(storedSteps(), 4);
        gui::click(*m_window, "undoStep");
        QCOMPARE(storedSteps(), 3);
    }

    void theListOfShortcutsHasTheTrackersKeys()
    {
        const Game game = newGame("Friday", plainBattle("hosts-2015", 6));
        QVERIFY(m_window->store(game));
        m_window->open(game.id);
        QString text;
        gui::whenDialogOpens([&](QDialog &list) { text = gui::visibleText(list); });
        gui::trigger(*m_window, "shortcuts");
        QCOMPARE(text.count("Roll for us"), 1);
        QCOMPARE(text.count("Next phase"), 1);
    }

    void aLanguageGivenForOneRunIsNotKept()
    {
        m_window.emplace(Library::open(path()).value(), Preferences{.language = "de"});
        m_window->resume();
        gui::show(*m_window);
        gui::trigger(*m_window, "darkTheme");
        QCOMPARE(Preferences::load().language, "");
        gui::trigger(*m_window, "language-fr");
        QCOMPARE(Preferences::load().language, "fr");
    }

    void damagedLibraryOffersItsBackup()
    {
        m_window.reset();
        VERIFY_OK(backUpIfDue(path()));
        damageFile(path());
        gui::whenDialogOpens([](QDialog &question) { gui::click(question, "repair"); });
        QVERIFY(openLibraryOrAsk(path(), nullptr));
        QCOMPARE(storedArmies().size(), 2);
    }

    void aDamagedDocumentIsNamedAndRepaired()
    {
        VERIFY_OK(backUpIfDue(path()));
        gui::type(*m_window, "title", "Newer");
        const DocumentId other = m_window->library().list(DocumentKind::Army).last().id;
        Database(path(), Database::Access::ReadWrite)
            .run("UPDATE bodies SET checksum = 1 WHERE document = ?", {other.text()});
        gui::clickRow(*m_window, "libraryList", "Ölbach");
        VERIFY_CONTAINS(gui::textOf(*m_window, "complaintText"), "“Ölbach” is damaged");

        QString offer;
        gui::whenDialogOpens([&](QDialog &question) {
            offer = gui::visibleText(question);
            gui::click(question, "repair");
        });
        gui::click(*m_window, "recover");
        QTRY_VERIFY(!offer.isEmpty() && gui::isShown(*m_window, "libraryList"));
        VERIFY_CONTAINS(offer, "keeps 2 documents");
        gui::clickRow(*m_window, "libraryList", "Ölbach");
        QCOMPARE(m_window->openId(), other);
        QCOMPARE(storedArmies(), QStringList({"Newer", "Ölbach"}));
        gui::trigger(*m_window, "repairLibrary");
        VERIFY_CONTAINS(gui::textOf(*m_window, "noticeText"), "nothing is damaged");
    }

    void longCaptionLeavesTheTitleItsRoom()
    {
        PageHeader header;
        header.setTitle("Parliamentarians at Southam");
        header.setFigure("Morale 4", QString("breaks late ").repeated(40), {});
        gui::show(header);
        QVERIFY(gui::find(header, "title")->width() > header.width() * 3 / 4);
    }

    void largeTextKeepsPagesWhole()
    {
        VERIFY_OK(addExamplesOnce(m_window->library()));
        gui::trigger(*m_window, "language-fr");
        gui::trigger(*m_window, "text150");
        QVERIFY(!gui::isShown(*m_window, "sidebar"));
        gui::trigger(*m_window, "toggleLibrary");
        QVERIFY(gui::isShown(*m_window, "sidebar"));

        gui::trigger(*m_window, "showWelcome");
        gui::settle();
        const QWidget *card = gui::find(*m_window, "welcomeArmy");
        QCOMPARE(card->height(), card->sizeHint().height());
        QVERIFY(card->geometry().bottom() < gui::find(*m_window, "welcomeScenario")->y());
    }

    void droppedFileIsOpened()
    {
        const QString file = m_folder->filePath("sent.vaward");
        VERIFY_OK(exportFile({samples::army("Dropped in")}, file));
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(file)});
        QDropEvent drop(QPointF(600, 300), Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(m_window->windowHandle(), &drop);
        gui::settle();
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(storedArmies().contains("Dropped in"));
    }

    void translationsAreMarked()
    {
        QCOMPARE(gui::find<QAction>(*m_window, "language-de")->text(), "Deutsch (model-translated)");
        QCOMPARE(gui::find<QAction>(*m_window, "language-en")->text(), "English");
    }

    void armyPreviewIsTranslated()
    {
        VERIFY_OK(addExamplesOnce(m_window->library()));
        VERIFY_OK(setLanguage("de"));
        const QString preview = outlineText(m_window->library().load(DocumentId("example-midlish")).value());
        VERIFY_CONTAINS(preview, "21 Einheiten");
        VERIFY_CONTAINS(preview, "Ritter");
    }

    void libraryThatLostItsLogIsDamaged()
    {
        const QString crashed = m_folder->filePath("crashed.sqlite");
        VERIFY_OK(Library::open(crashed).value()->save(m_army));
        VERIFY_OK(backUpIfDue(crashed));
        QVERIFY(QFile::remove(crashed));
        // As the file is until its log is first folded in.
        Database(crashed, Database::Access::ReadWrite).run("PRAGMA journal_mode = WAL");
        QVERIFY(conditionOf(crashed) == LibraryCondition::Damaged);
        QVERIFY(!Library::open(crashed));
    }

    void everyControlHasAnAccessibleName()
    {
        VERIFY_OK(addExamplesOnce(m_window->library()));
        QStringList unnamed;
        for (const Listing &listing : m_window->library().recent(100)) {
            m_window->open(listing.id);
            gui::settle();
            unnamed += gui::unnamedControls(*m_window);
        }
        for (const char *action :
             {"newArmy", "newScenario", "newGame", "newRules", "pasteAList", "exportDocument",
              "printDocument", "showBin", "restoreBackup", "showVersions", "shortcuts", "about"}) {
            bool opened = false;
            gui::whenDialogOpens([&](QDialog &dialog) {
                opened = true;
                unnamed += gui::unnamedControls(dialog);
            });
            gui::trigger(*m_window, action);
            QVERIFY2(opened, action);
        }
        gui::trigger(*m_window, "showWelcome");
        gui::trigger(*m_window, "manual");
        QCOMPARE((unnamed + gui::unnamedControls(*m_window)).join("; "), QString());
    }

    void aLinkInTheManualLeadsToItsHeading()
    {
        gui::trigger(*m_window, "manual");
        auto *page = m_window->findChild<QTextBrowser *>("manualPage");
        emit page->anchorClicked(QUrl("points.md#muster-an-army"));
        QTRY_COMPARE(page->cursorForPosition({100, 5}).block().text(), "Muster an army");
    }

    void aNewPeriodStartsFromBareMechanics()
    {
        gui::whenDialogOpens([](QDialog &dialog) {
            gui::type(dialog, "name", "Medieval");
            gui::choose(dialog, "rules", "Dark Ages");
            gui::click(dialog, "bare");
            gui::click(dialog, "accept");
        });
        gui::trigger(*m_window, "newRules");
        QApplication::clipboard()->setText("Knights\t12\"\t-\td6+2\nArchers\t6\"\td6+2, 12\"\td6-2");
        gui::whenDialogOpens([](QDialog &dialog) { gui::click(dialog, "accept"); });
        gui::click(*m_window, "chart-replace");
        const SharedRules rules = std::get<SharedRules>(m_window->page()->document());
        QCOMPARE(rules->types.size(), 2);
        QVERIFY(rules->options.isEmpty());
        VERIFY_CONTAINS(gui::textOf(*m_window, "attacker-roll"), "Knights");
        QVERIFY(!gui::isShown(*m_window, "problems"));
    }
};

VAWARD_TEST(MainWindowTest)
#include "MainWindowTest.moc"
