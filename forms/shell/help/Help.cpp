#include "forms/shell/help/Help.h"

#include "forms/common/Controls.h"
#include "forms/common/Page.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QMenuBar>

namespace vaward {
namespace {

struct KeyGroup
{
    QString title;
    /// What it does, and the keys.
    QList<std::pair<QString, QString>> rows;
};

QString keysText(const QList<QKeySequence> &keys)
{
    QStringList texts;
    for (const QKeySequence &key : keys)
        texts.append(key.toString(QKeySequence::NativeText));
    return joinedWithOr(texts);
}

void collectKeys(const QMenu &menu, KeyGroup &group)
{
    for (const QAction *action : menu.actions()) {
        if (action->menu())
            collectKeys(*action->menu(), group);
        else if (!action->shortcuts().isEmpty())
            group.rows.append({action->iconText().remove(u'…'), keysText(action->shortcuts())});
    }
}

QList<KeyGroup> keyGroupsOf(const QMenuBar &menus, const Page *page)
{
    QList<KeyGroup> groups;
    for (const QAction *title : menus.actions()) {
        KeyGroup group{title->iconText(), {}};
        collectKeys(*title->menu(), group);
        if (!group.rows.isEmpty())
            groups.append(group);
    }
    KeyGroup own{Tr::tr("On this page"), {}};
    for (const KeyUse &use : page ? page->ownKeys() : QList<KeyUse>()) {
        const auto lists = [&](const KeyGroup &group) {
            return std::ranges::any_of(group.rows, [&](const auto &row) { return row.second == use.keys; });
        };
        if (std::ranges::none_of(groups, lists))
            own.rows.append({use.purpose, use.keys});
    }
    if (!own.rows.isEmpty())
        groups.prepend(own);
    groups.append({Tr::tr("In the library's list"),
                   {{Tr::tr("Open, or add to a section"), keysText({Qt::Key_Return})},
                    {Tr::tr("Fold a section"), keysText({Qt::Key_Space})},
                    {Tr::tr("Rename"), keysText({Qt::Key_F2})},
                    {Tr::tr("Duplicate"), keysText({Qt::CTRL | Qt::Key_D})},
                    {Tr::tr("Delete"), keysText({Qt::Key_Delete})},
                    {Tr::tr("Bring back the last deleted"), keysText({Qt::CTRL | Qt::Key_Z})}}});
    return groups;
}

void addKeyGroup(QVBoxLayout &column, const KeyGroup &group)
{
    column.addWidget(makeLabel(group.title, TextRole::Section));
    for (const auto &[what, keys] : group.rows) {
        auto *row = new QHBoxLayout;
        row->addWidget(makeParagraph(what), 1);
        row->addWidget(makeLabel(keys, TextRole::Strong));
        column.addLayout(row);
    }
    column.addSpacing(10);
}

/// A title, a line under it, and `content` on a panel that scrolls.
void showSheet(const QString &objectName, const QString &title, const QString &subtitle, QLayout *content,
               int width, QWidget *parent)
{
    QDialog dialog(parent);
    dialog.setObjectName(objectName);
    dialog.setWindowTitle(title);
    dialog.resize(QSize(scaled(width), scaled(640)).boundedTo(parent->size()));
    auto *sheet = new QWidget;
    sheet->setLayout(content);
    QScrollArea *scroller = named(makeScroller(sheet), "sheet", title);
    scroller->setFocusPolicy(Qt::StrongFocus);
    QFrame *panel = makePanel();
    (new QVBoxLayout(panel))->addWidget(scroller);
    QPushButton *close = makeButton("close", Tr::tr("Close"), ButtonRole::Primary);

    auto *column = new QVBoxLayout(&dialog);
    column->setContentsMargins(16, 12, 16, 14);
    column->addWidget(makeLabel(title, TextRole::Title));
    column->addWidget(makeParagraph(subtitle, TextRole::Muted));
    column->addWidget(panel, 1);
    column->addWidget(close, 0, Qt::AlignRight);
    close->setDefault(true);
    QObject::connect(close, &QPushButton::clicked, &dialog, &QDialog::accept);
    dialog.exec();
}

} // namespace

void showShortcuts(const QMenuBar &menus, const Page *page, QWidget *parent)
{
    auto *columns = new QHBoxLayout;
    columns->setSpacing(scaled(36));
    std::array<QVBoxLayout *, 2> halves{new QVBoxLayout, new QVBoxLayout};
    for (QVBoxLayout *half : halves) {
        half->setSpacing(5);
        columns->addLayout(half, 1);
    }
    for (const KeyGroup &group : keyGroupsOf(menus, page))
        addKeyGroup(*halves[halves[0]->count() <= halves[1]->count() ? 0 : 1], group);
    for (QVBoxLayout *half : halves)
        half->addStretch();
    showSheet(
        "shortcutsDialog", Tr::tr("Keyboard shortcuts"),
        Tr::tr("These are the keys for what is open now. Tab moves between controls, and Space presses one."),
        columns, 800, parent);
}

void showAbout(const QString &libraryPath, QWidget *parent)
{
    auto *column = new QVBoxLayout;
    const auto addText = [&](const QString &text) {
        QLabel *label = makeParagraph(text);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
        column->addSpacing(8);
    };
    column->addWidget(makeLabel(Tr::tr("The rules and their authors"), TextRole::Section));
    for (const SharedRules &rules : allBuiltInRules()) {
        column->addWidget(makeLabel(rules->name.shown(), TextRole::Strong));
        addText(rules->credits.shown());
    }
    column->addWidget(makeLabel(Tr::tr("Language"), TextRole::Section));
    addText(
        Tr::tr("The translations were made by a language model, and no native speaker has checked them."));
    column->addWidget(makeLabel(Tr::tr("Your library"), TextRole::Section));
    addText(QDir::toNativeSeparators(libraryPath));
    column->addStretch();
    showSheet("aboutDialog", Tr::tr("About Vaward"),
              Tr::tr("Version %1, on Qt %2. The vaward is the division that leads an army into battle.")
                  .arg(QApplication::applicationVersion(), qVersion()),
              column, 640, parent);
}

} // namespace vaward
