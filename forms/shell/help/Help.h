#pragma once

class QMenuBar;
class QString;
class QWidget;

namespace vaward {

class Page;

/// Lists the keys of the menus as they stand, those of `page`, which may be null, and those of the library's
/// list.
void showShortcuts(const QMenuBar &menus, const Page *page, QWidget *parent);

/// The version, where the library is, and the authors of the rules.
void showAbout(const QString &libraryPath, QWidget *parent);

} // namespace vaward
