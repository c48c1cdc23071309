#include "forms/shell/UnsavedStrip.h"

#include "forms/common/DocumentText.h"
#include "forms/common/Question.h"
#include "forms/common/Workspace.h"
#include "forms/shell/LibraryGuard.h"
#include "model/document/Files.h"
#include "rules/base/Tr.h"

#include <QDir>

namespace vaward {

UnsavedStrip::UnsavedStrip(LibraryGuard &guard, Workspace &workspace, QWidget *parent)
    : NoticeStrip("unsaved", Stay::UntilMended, parent), m_guard(guard), m_workspace(workspace)
{
    connect(&guard, &LibraryGuard::unsavedChanged, this, &UnsavedStrip::refresh);
    refresh();
}

bool UnsavedStrip::confirmClosing()
{
    m_guard.retry();
    if (!m_guard.isAnythingAtRisk())
        return true;
    const QString answer = ask(window(), Tr::tr("Some work is not saved"), explanation(),
                               {{"saveElsewhere", Tr::tr("Save to a file…")},
                                {"discard", Tr::tr("Quit and lose it")},
                                {"cancel", Tr::tr("Cancel")}});
    return answer == "discard" || (answer == "saveElsewhere" && saveElsewhere());
}

void UnsavedStrip::refresh()
{
    if (m_guard.unsaved().isEmpty())
        hide();
    else
        say(explanation(), {{"retrySaving", Tr::tr("Try again"), [this] { m_guard.retry(); }},
                            {"saveElsewhere", Tr::tr("Save to a file…"), [this] { saveElsewhere(); }}});
}

QString UnsavedStrip::explanation() const
{
    QStringList names;
    for (const Document &document : m_guard.unsaved())
        names.append(shownName(listingOf(document)));
    return m_guard.lastFailure().message + ' '
           + Tr::tr("Kept in memory until you quit: %1.").arg(joinedWithAnd(names));
}

bool UnsavedStrip::saveElsewhere()
{
    const QList<Document> documents = m_guard.unsaved();
    const QString name = documents.size() == 1 ? nameOf(documents.first()) : Tr::tr("Unsaved work");
    const QString path = askFileToSave(window(), Tr::tr("Unsaved work"), safeFileName(name) + ".vaward",
                                       Tr::tr("Vaward files") + " (*.vaward)");
    if (path.isEmpty())
        return false;
    const Result<> saved = m_guard.rescueTo(path);
    if (saved)
        m_workspace.notify(Tr::tr("Saved to %1. Open that file to bring the work back.")
                               .arg(QDir::toNativeSeparators(path)));
    else
        m_workspace.complain(saved.error());
    return saved.has_value();
}

} // namespace vaward
