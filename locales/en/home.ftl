### Opening, changing and saving a home

## Around every view

home-tab-title = Meterlens
home-tab-title-of = { $view } · Meterlens
home-sections = Sections
home-add-files = Add files
home-date-range = Date range
home-all-readings = All readings
home-last-days = Last { $days } days
home-last-year = Last 12 months
home-these-dates = Choose dates…
home-first-day = First day
home-last-day = Last day
home-cancel = Cancel
home-dismiss = Dismiss
home-try-again = Try again
home-close-message = Close

## Undoing

home-undo = Undo
home-undo-last = Undo last change
home-undone = That change is undone.
home-files-added =
    { $files ->
        [one] { $name } has joined this home.
       *[other] { $files } files have joined this home.
    }
home-file-removed = The file is taken out.
home-file-reread = The file has been read again, as you chose.
home-zone-changed = The home's time zone is now { $zone }. Your labels stay on their runs.

## Loading

home-default-name = My home
home-numbered-name = { $name } { $number }
home-reading = Reading your file on this device…
home-forecasting = Making the forecast…
home-labelling = Finding your appliances…
home-whose-files =
    { $files ->
        [one] Which home is { $name } for?
       *[other] Which home are these { $files } files for?
    }
home-add-to = Add to { $home }
home-name-with-dates = { $name } ({ $dates })
home-open-as-new = Open as a new home
home-same-home = Is this the same home?
home-contradiction = { $file } and { $other } give different amounts for the same days.
home-open-apart = Open it as another home
home-overrule = Replace those days in this home
home-skip-file = Go on without this file
home-first-rows = The file's first rows
home-which-zone = Which time zone is the home in?
home-unknown-zone = “{ $zone }” is not a time zone that Meterlens knows.
home-lacks-phases = For { $dates }, only some of the phases have a file. Those days are left out until you add the others.
home-one-saved-at-a-time = Open one saved home at a time.
home-sample-unavailable = The sample home could not be loaded. Check your connection.
home-file-gone = That file was moved, changed or deleted after you chose it. Choose it again.
home-only-weather = That is only weather. Add your meter file, and the two will be joined.
home-only-production = That is only what solar panels produced, not what the home used. Add the file from your supplier's meter, and the two will be joined.
home-only-circuits = That is only one plug, charger or circuit, not the whole home. Add the file from your supplier's meter, and the two will be joined.
home-phases-apart = These files are of different phases on different days, so no day has the whole home. Add each phase for the same days.
home-join-limit = Together, these files are past a limit: { $reason }
home-impossible-values = The readings hold values that are too large to be a home's.
home-open-newer = That home was saved by a newer Meterlens (format { $version }), and is untouched. Update Meterlens, or reload the page.
home-open-damaged = That saved home could not be opened: it is damaged, or is not a saved home.
home-open-limit = That saved home is past a limit: { $reason }
home-no-room = The browser has no room for the result. Close other tabs, and try again.
home-internal-fault = The page and its worker did not understand each other. This is a fault in Meterlens, not in your file. Your labels and tariffs are intact.
home-crashed = The calculation stopped unexpectedly, perhaps for lack of memory. Your labels and tariffs are intact.
home-worker-unavailable = The part of Meterlens that does the calculations could not be loaded. Check your connection.
home-view-unavailable = This view could not be loaded. Check your connection, and open it again.
home-download-refused = The browser refused the download.

## The Data view

home-coverage = How much of each day has readings
home-zone = The home's time zone
home-add-weather = Add the weather
home-change-reading = Change how it is read
home-remove-file = Take this file out
home-file-has-no-columns = An earlier Meterlens saved these readings without their columns. To read them in another way, add the original file again.
home-no-such-file = That file is no longer part of this home.

## Saving

home-remember = Remember on this device
home-saving = Saving…
home-saved = Saved on this device
home-not-saved = Not saved
home-leave-unsaved = This home has labels, tariffs or readings that are not saved. Leave it anyway?
home-offer-to-remember = This browser gives no warning when you close the page, and your work would be lost. Remember this home on this device?
home-remember-it = Remember it
home-not-now = Not now
home-storage-denied = This browser does not let Meterlens store anything, perhaps because the window is private.
home-storage-full = The browser refused the save, most likely because its storage is full. What was saved before is intact.
home-storage-conflict = This home was changed in another tab, so what you see here is not what is saved.
home-storage-interrupted = The save was interrupted. What was saved before is intact.
home-storage-missing = This home is no longer on this device. It may have been removed in another tab.
home-storage-newer = The homes on this device were saved by a newer Meterlens, and are untouched. Reload the page to update.
home-keep-mine = Keep mine as a second home
home-open-theirs = Open the other tab's version
home-remember-again = Remember it again
home-save-to-file-instead = Save to a file instead

## The Homes view

home-this-home = This home
home-name = Name
home-not-remembered = Nothing is stored yet. Once you press “Remember on this device”, the readings, labels and tariffs are kept in this browser.
home-only-in-file = Your file has this home as it stands. Nothing is stored in this browser until you press “Remember on this device”.
home-being-saved = This home is remembered, and its latest change is being saved.
home-remembered = This home is remembered, and every change is saved. Add next month's download, and it joins the history.
home-changes-not-saved = This home is not saved as it stands. The message above says why.
home-save-to-file = Save to a file
home-start-another = Start another home
home-file-explained = The file holds the readings, labels and tariffs. Drop it on Meterlens on any device to open the home there.
home-list = Homes on this device
home-list-empty = None.
home-open = Open
home-is-open = Open now
home-forget = Forget
home-forget-confirm = Remove “{ $name }” from this device? This cannot be undone.
home-may-be-evicted = This browser may clear its storage when space runs low or the page goes unused. Save a home to a file to be safe.
home-erase = Erase everything
home-erase-explained = This removes every remembered home and the offline copy of the page. Files that you downloaded stay where they are.
home-erase-confirm = Erase every home, label and tariff from this browser? This cannot be undone.
home-erased = Everything is erased. Nothing of Meterlens is left in this browser.
