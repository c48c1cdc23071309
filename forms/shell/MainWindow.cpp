#include "forms/shell/MainWindow.h"

#include "forms/common/DocumentText.h"
#include "forms/common/LongWork.h"
#include "forms/common/Theme.h"
#include "forms/language/Language.h"
#include "forms/odds/OddsDialog.h"
#include "forms/paper/PrintDialog.h"
#include "forms/shell/Menus.h"
#include "forms/shell/PageHolder.h"
#include "forms/shell/Pages.h"
#include "forms/shell/UnsavedStrip.h"
#include "forms/shell/WelcomePage.h"
#include "forms/shell/WindowInput.h"
#include "forms/shell/restore/LibraryOpening.h"
#include "forms/shell/restore/Restoring.h"
#include "forms/shell/sidebar/Sidebar.h"
#include "model/library/Condition.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace vaward {
namespace {

constexpr int usualSidebarWidth = 196;
/// At the usual text size, the least that the library and an editor need side by side.
constexpr int leastSharedWidth = 1000;

} // namespace

MainWindow::MainWindow(std::unique_ptr<Library> library, Preferences preferences)
    : m_guard(std::move(library)), m_commands(*this), m_preferences(std::move(preferences))
{
    setObjectName("mainWindow");
    const QSettings settings;
    m_libraryShown = settings.value("window/libraryShown", true).toBool();
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        const QSize wanted(scaled(1440), scaled(900));
        resize(wanted.boundedTo(screen()->availableSize()));
        // Its frame would otherwise reach past the screen.
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }
    buildContents();
    connectGuard();
    takeDrops(*this, m_commands);
    passOnIdleUndo(*this);
}

MainWindow::~MainWindow()
{
    // Pages use the library to the last.
    m_guard.disconnect();
    m_page = nullptr;
    delete takeCentralWidget();
}

void MainWindow::buildContents()
{
    m_page = nullptr;
    delete takeCentralWidget();
    auto *contents = new QWidget;
    m_sidebar = new Sidebar(library());
    m_holder = new PageHolder;
    m_splitter = new QSplitter;
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_sidebar);
    m_splitter->addWidget(m_holder);
    m_splitter->setStretchFactor(1, 1);
    const int sidebarWidth =
        scaled(std::clamp(QSettings().value("window/libraryWidth", usualSidebarWidth).toInt(), 100, 600));
    m_splitter->setSizes({sidebarWidth, 1});
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [](int position) { QSettings().setValue("window/libraryWidth", position * 100 / scaled(100)); });
    m_unsaved = new UnsavedStrip(m_guard, *this, contents);
    m_complaint = new NoticeStrip("complaint", NoticeStrip::Stay::UntilClosed, contents);

    auto *column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_unsaved);
    column->addWidget(m_complaint);
    column->addWidget(m_splitter, 1);
    m_notice = new NoticeStrip("notice", NoticeStrip::Stay::Briefly, contents);
    setCentralWidget(contents);
    delete std::exchange(m_menus, new Menus(*this));
    setMenuBar(m_menus);
    connectSidebar();
}

void MainWindow::connectSidebar()
{
    LibraryList *list = &m_sidebar->list();
    connect(list, &LibraryList::requested, this, [this](LibraryList::Request request, const DocumentId &id) {
        using enum LibraryList::Request;
        if (request == Rename)
            m_commands.rename(id);
        else if (request == Duplicate)
            m_commands.duplicate(id);
        else if (request == Delete)
            m_commands.moveToBin(id);
        else if (id != m_openId)
            open(id);
        else if (m_page->wantsWholeWindow())
            showLibrary();
    });
    connect(list, &LibraryList::menuRequested, &m_commands, &DocumentCommands::showContextMenu);
    connect(list, &LibraryList::newRequested, &m_commands, &DocumentCommands::create);
    connect(list, &LibraryList::undoRequested, &m_commands, &DocumentCommands::undoDeletion);
    connect(&m_commands, &DocumentCommands::deletionsChanged, list,
            [this, list] { list->setDeletionUndoable(m_commands.canUndoDeletion()); });
    connect(&library(), &Library::changed, m_sidebar, [this] { updateTitle(); });

    const auto listUnsaved = [this] {
        QList<Listing> listings;
        std::ranges::transform(m_guard.unsaved(), std::back_inserter(listings), listingOf);
        m_sidebar->model().setUnsaved(listings);
    };
    connect(&m_guard, &LibraryGuard::unsavedChanged, m_sidebar, listUnsaved);
    listUnsaved();
}

void MainWindow::connectGuard()
{
    connect(&m_guard, &LibraryGuard::watchedOutdated, this, [this] {
        const bool sidebarShown = m_sidebar->isVisible();
        reopen();
        m_sidebar->setVisible(sidebarShown || !m_page);
        notify(m_page ? Tr::tr("This was changed in another window or program, and is now up to date.")
                      : Tr::tr("That document was deleted in another window. It is in the bin."));
    });
    connect(
        &m_guard, &LibraryGuard::keptBoth, this,
        [this](const DocumentId &original, const DocumentId &copy) {
            if (original == m_openId)
                open(copy);
            complain({Tr::tr(
                "Another window or program changed this at the same time. Both versions are in the library.")});
        },
        Qt::QueuedConnection);
    connect(&m_guard, &LibraryGuard::damageFound, this, [this](const QString &message) {
        m_complaint->say(message, {{"recover", Tr::tr("Repair the library…"), [this] {
                                        QMetaObject::invokeMethod(this, &MainWindow::recoverFromDamage,
                                                                  Qt::QueuedConnection);
                                    }}});
    });
    connect(&m_guard, &LibraryGuard::backupFailed, this,
            [this](const QString &message) { complain({message}); });
}

void MainWindow::open(const DocumentId &id)
{
    finishEditing();
    const Result<Document> document = m_guard.load(id);
    if (document)
        showDocument(*document);
    else
        complain(document.error());
}

void MainWindow::showDocument(const Document &document)
{
    Page *page = makePage(*this, document);
    showPage(page, page, idOf(document));
}

void MainWindow::finishEditing()
{
    m_holder->finishEditing();
}

void MainWindow::showWelcome()
{
    finishEditing();
    showPage(new WelcomePage(*this, m_commands), nullptr, {});
}

void MainWindow::showPage(QWidget *widget, Page *page, const DocumentId &id)
{
    const bool fromList = m_sidebar->list().hasFocus();
    const bool cramped = page && m_preferences.textPercent > 100 && width() < scaled(leastSharedWidth);
    const bool wholeWindow = cramped || (page && page->wantsWholeWindow());
    if (cramped && m_libraryShown && !m_sidebar->isHidden() && !page->wantsWholeWindow())
        notify(Tr::tr("The library makes room for the large text. F9 brings it back."));
    m_page = page;
    m_openId = id;
    m_guard.watch(id);
    m_sidebar->setVisible(!page || (m_libraryShown && !wholeWindow));
    m_holder->present(widget);
    m_sidebar->list().setOpenDocument(id);
    m_menus->followPage();
    if (!fromList || wholeWindow)
        widget->setFocus();
    updateTitle();
    // At once, so that a game comes back even after a crash.
    QSettings().setValue("window/document", id.text());
}

void MainWindow::reopen()
{
    if (const Result<Document> document = m_guard.load(m_openId))
        showDocument(*document);
    else
        showWelcome();
}

void MainWindow::resume()
{
    m_openId = DocumentId(QSettings().value("window/document").toString());
    reopen();
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_page ? shownName(listingOf(m_page->document())).replace("[*]", "[*][*]") + " – Vaward"
                          : "Vaward");
}

void MainWindow::print(const Document &document)
{
    PrintDialog(*this, document, this).exec();
}

void MainWindow::showOdds(const SharedRules &rules)
{
    OddsDialog(*this, rules, this).exec();
}

void MainWindow::showLibrary()
{
    const bool shown = m_sidebar->isHidden();
    m_sidebar->setVisible(shown);
    if (m_page && !m_page->wantsWholeWindow())
        m_libraryShown = shown;
    if (shown)
        m_sidebar->list().setFocus();
    else if (m_page)
        m_page->setFocus();
}

void MainWindow::searchLibrary()
{
    m_sidebar->show();
    m_sidebar->focusSearch();
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::notify(const QString &text)
{
    m_notice->say(text);
}

void MainWindow::notify(const QString &text, const NoticeOffer &offer)
{
    m_notice->say(text, {offer});
}

void MainWindow::complain(const Error &error)
{
    m_complaint->say(error.message);
}

void MainWindow::setPreferences(const Preferences &preferences)
{
    if (preferences == m_preferences)
        return;
    finishEditing();
    m_page = nullptr;
    delete takeCentralWidget();
    if (preferences.language != m_preferences.language)
        std::ignore = setLanguage(preferences.language);
    preferences.saveInPlaceOf(m_preferences);
    m_preferences = preferences;
    m_preferences.applyLook();
    buildContents();
    reopen();
}

void MainWindow::restoreBackup()
{
    finishEditing();
    if (library().isDamaged() || !library().isWritable()) {
        repairLibrary();
    } else if (showBackups(*this, this)) {
        library().lookForOutsideChanges();
        reopen();
    }
}

void MainWindow::repairLibrary()
{
    finishEditing();
    const auto condition =
        withProgress(this, Tr::tr("Checking the library"),
                     [path = library().path()](Progress *progress) { return conditionOf(path, progress); });
    if (!condition)
        return;
    if (isDamaged(*condition) || library().isDamaged())
        recoverFromDamage();
    else if (const Result<> writable = library().checkWritable(); !writable)
        complain(writable.error());
    else
        notify(Tr::tr("The whole library has been checked, and nothing is damaged."));
}

void MainWindow::recoverFromDamage()
{
    finishEditing();
    const std::optional<Document> shown = m_page ? std::optional(m_page->document()) : std::nullopt;
    m_page = nullptr;
    delete takeCentralWidget();
    const QString path = library().path();
    m_guard.replaceLibrary([&] { return recoverLibrary(path, this); });
    buildContents();
    // The open document may be newer than the backup.
    if (shown && m_guard.load(idOf(*shown)).value_or(Document()) != *shown)
        store(*shown);
    reopen();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    finishEditing();
    event->setAccepted(m_unsaved->confirmClosing());
    saveLayout();
}

void MainWindow::saveLayout()
{
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/libraryShown", m_libraryShown);
}

} // namespace vaward
