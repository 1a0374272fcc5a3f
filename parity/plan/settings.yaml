# yaml-language-server: $schema=../schemas/plan.json
# Edit this file freely: `parity plan` keeps your edits and comments. A check that you delete still counts.

schemaVersion: 1
id: settings
title: Settings
units:
  - id: settings-locations
    title: Locations
    reference:
      route: /settings/locations
      path: /settings/locations
    candidate:
      route: /settings/sites
      path: /settings/sites
    pairedBy: "source: similar controls, requests"
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:add-location: button "Add location"
        button:edit: button "Edit" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:code: column "Code"
        column:address: column "Address"
      layout:
        page: the page as a whole
        button:add-location: button "Add location"
        button:edit: button "Edit" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/locations: GET /api/locations
        button:add-location+fill+button:save: requests of button "Add location", then the form filled in, then button "Save"
        button:edit+fill+button:save: requests of button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: requests of button "Edit" in each row, then button "Save"
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
      gates:
        route-settings-locations: route /settings/locations (location:view)
        button-add-location: button Add location (location:create, location:view)
        button-edit: button Edit (location:edit, location:view)
      behaviour:
        title: the title names the screen
        button:add-location: button "Add location"
        button:edit: button "Edit" in each row
        button:add-location+button:cancel: button "Add location", then button "Cancel"
        button:add-location+fill+button:save: button "Add location", then the form filled in, then button "Save"
        button:add-location+button:save: button "Add location", then button "Save"
        button:add-location+escape: button "Add location", then Escape
        button:edit+button:cancel: button "Edit" in each row, then button "Cancel"
        button:edit+fill+button:save: button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: button "Edit" in each row, then button "Save"
        button:edit+escape: button "Edit" in each row, then Escape
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:add-location+fill+button:save/then: what follows button "Add location", then the form filled in, then button "Save"
        button:edit+fill+button:save/then: what follows button "Edit" in each row, then the form filled in, then button "Save"
      validation:
        button:add-location+button:save+textbox:name/empty: field "Name" (after button "Add location") emptied
        button:add-location+button:save+textbox:name/spaces: field "Name" (after button "Add location") only spaces, and padded with them
        button:add-location+button:save+textbox:name/min-length: field "Name" (after button "Add location") around its least length
        button:add-location+button:save+textbox:name/max-length: field "Name" (after button "Add location") around its greatest length
        button:add-location+button:save+textbox:name/recovery: field "Name" (after button "Add location") refused, then put right
        button:add-location+button:save+textbox:code/empty: field "Code" (after button "Add location") emptied
        button:add-location+button:save+textbox:code/spaces: field "Code" (after button "Add location") only spaces, and padded with them
        button:add-location+button:save+textbox:code/format: field "Code" (after button "Add location") in another format
        button:add-location+button:save+textbox:code/recovery: field "Code" (after button "Add location") refused, then put right
        button:add-location+button:save+textbox:address/empty: field "Address" (after button "Add location") emptied
        button:add-location+button:save+textbox:address/untouched: field "Address" (after button "Add location") never touched
        button:add-location+button:save+textbox:address/spaces: field "Address" (after button "Add location") only spaces, and padded with them
        button:add-location+button:save+textbox:address/format: field "Address" (after button "Add location") in another format
        button:add-location+button:save+textbox:address/max-length: field "Address" (after button "Add location") around its greatest length
        button:add-location+button:save+textbox:address/recovery: field "Address" (after button "Add location") refused, then put right
        button:edit+button:save+textbox:address/empty: field "Address" (after button "Edit" in each row) emptied
      states:
        get:/api/locations/loading: GET /api/locations is still under way
        get:/api/locations/empty: GET /api/locations has no records
        get:/api/locations/nulls: GET /api/locations has null fields
        get:/api/locations/long-text: GET /api/locations has long texts
        get:/api/locations/server-error: GET /api/locations fails with 500
        get:/api/locations/dropped: GET /api/locations loses its connection
        get:/api/locations/forbidden: GET /api/locations is refused with 403
        button:add-location+fill+button:save/refused: button "Add location", then the form filled in, then button "Save", refused by the server
        button:edit+fill+button:save/refused: button "Edit" in each row, then the form filled in, then button "Save", refused by the server
        button:edit+button:save/refused: button "Edit" in each row, then button "Save", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:location:view: the same is withheld without location:view
        without:location:create: the same is withheld without location:create
        without:location:edit: the same is withheld without location:edit
        as:viewer: the same is withheld as viewer
      security:
        signed-out/screen: its address is refused signed out
        without:location:view/screen: its address is refused without location:view
        signed-out/get:/api/locations: GET /api/locations is refused signed out
        without:location:view/get:/api/locations: GET /api/locations is refused without location:view
        without:location:create/write:button:add-location+fill+button:save: POST /api/locations is refused without location:create
        without:location:edit/write:button:edit+fill+button:save: PUT /api/locations/:id is refused without location:edit
      consistency:
        button:add-location+fill+button:save: every view agrees after button "Add location", then the form filled in, then button "Save"
        button:edit+fill+button:save: every view agrees after button "Edit" in each row, then the form filled in, then button "Save"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:add-location/rules: the rules of axe-core, after button "Add location"
        button:add-location/keyboard: the keyboard, after button "Add location"
      visual:
        screen: what changed much more than the rest
      content:
        screen: the text and values of the screen
        frame: the app's frame
        table:name: the table that starts with "Name"
        traced: each field of the answers comes out in the same place
  - id: settings-modules
    title: Modules
    reference:
      route: /settings/modules
      path: /settings/modules
    candidate:
      route: /settings/modules
      path: /settings/modules
    checks:
      inventory:
        screen: every control on the screen is accounted for
        switch:module: switch "module" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
      layout:
        page: the page as a whole
        switch:module: switch "module" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/modules: GET /api/modules
        switch:module: requests of switch "module" in each row
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
      gates:
        route-settings-modules: route /settings/modules (module:view)
        field-toggle: field toggle (module:edit, module:view)
      behaviour:
        title: the title names the screen
        switch:module: switch "module" in each row
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        switch:module/then: what follows switch "module" in each row
      states:
        get:/api/modules/loading: GET /api/modules is still under way
        get:/api/modules/empty: GET /api/modules has no records
        get:/api/modules/nulls: GET /api/modules has null fields
        get:/api/modules/long-text: GET /api/modules has long texts
        get:/api/modules/server-error: GET /api/modules fails with 500
        get:/api/modules/dropped: GET /api/modules loses its connection
        get:/api/modules/forbidden: GET /api/modules is refused with 403
        switch:module/refused: switch "module" in each row, refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:module:view: the same is withheld without module:view
        without:module:edit: the same is withheld without module:edit
        as:viewer: the same is withheld as viewer
      security:
        signed-out/screen: its address is refused signed out
        without:module:view/screen: its address is refused without module:view
        signed-out/get:/api/modules: GET /api/modules is refused signed out
        without:module:view/get:/api/modules: GET /api/modules is refused without module:view
        without:module:edit/write:switch:module: PUT /api/modules/files is refused without module:edit
      consistency:
        switch:module: every view agrees after switch "module" in each row
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
      visual:
        screen: what changed much more than the rest
      content:
        screen: the text and values of the screen
        frame: the app's frame
        list: the list
        traced: each field of the answers comes out in the same place
  - id: settings-roles
    title: Roles
    reference:
      route: /settings/roles
      path: /settings/roles
    candidate:
      route: /settings/roles
      path: /settings/roles
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:edit: button "Edit" in each row
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:permissions: column "Permissions"
        column:users: column "Users"
      layout:
        page: the page as a whole
        button:edit: button "Edit" in each row
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/roles: GET /api/roles
        button:edit+fill+button:save: requests of button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: requests of button "Edit" in each row, then button "Save"
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
      gates:
        route-settings-roles: route /settings/roles (role:view)
        button-edit: button Edit (role:edit, role:view)
      behaviour:
        title: the title names the screen
        button:edit: button "Edit" in each row
        button:edit+button:cancel: button "Edit" in each row, then button "Cancel"
        button:edit+fill+button:save: button "Edit" in each row, then the form filled in, then button "Save"
        button:edit+button:save: button "Edit" in each row, then button "Save"
        button:edit+escape: button "Edit" in each row, then Escape
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:edit+fill+button:save/then: what follows button "Edit" in each row, then the form filled in, then button "Save"
      validation:
        button:edit+button:save+textbox:name/empty: field "Name" (after button "Edit" in each row) emptied
        button:edit+button:save+textbox:name/spaces: field "Name" (after button "Edit" in each row) only spaces, and padded with them
        button:edit+button:save+textbox:name/min-length: field "Name" (after button "Edit" in each row) around its least length
        button:edit+button:save+textbox:name/max-length: field "Name" (after button "Edit" in each row) around its greatest length
        button:edit+button:save+textbox:name/recovery: field "Name" (after button "Edit" in each row) refused, then put right
      states:
        get:/api/roles/loading: GET /api/roles is still under way
        get:/api/roles/empty: GET /api/roles has no records
        get:/api/roles/nulls: GET /api/roles has null fields
        get:/api/roles/long-text: GET /api/roles has long texts
        get:/api/roles/server-error: GET /api/roles fails with 500
        get:/api/roles/dropped: GET /api/roles loses its connection
        get:/api/roles/forbidden: GET /api/roles is refused with 403
        button:edit+fill+button:save/refused: button "Edit" in each row, then the form filled in, then button "Save", refused by the server
        button:edit+button:save/refused: button "Edit" in each row, then button "Save", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:role:view: the same is withheld without role:view
        without:role:edit: the same is withheld without role:edit
        as:viewer: the same is withheld as viewer
      security:
        signed-out/screen: its address is refused signed out
        without:role:view/screen: its address is refused without role:view
        signed-out/get:/api/roles: GET /api/roles is refused signed out
        without:role:view/get:/api/roles: GET /api/roles is refused without role:view
        without:role:edit/write:button:edit+fill+button:save: PUT /api/roles/:id is refused without role:edit
      consistency:
        button:edit+fill+button:save: every view agrees after button "Edit" in each row, then the form filled in, then button "Save"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:edit/rules: the rules of axe-core, after button "Edit" in each row
        button:edit/keyboard: the keyboard, after button "Edit" in each row
      visual:
        screen: what changed much more than the rest
      content:
        screen: the text and values of the screen
        frame: the app's frame
        table:name: the table that starts with "Name"
        traced: each field of the answers comes out in the same place
  - id: settings-users
    title: Users
    reference:
      route: /settings/users
      path: /settings/users
    candidate:
      route: /settings/users
      path: /settings/users
    checks:
      inventory:
        screen: every control on the screen is accounted for
        button:actions: button "Actions" in each row
        button:invite-user: button "Invite user"
        button:search: button "Search"
        checkbox:show-archived: checkbox "Show archived"
        searchbox:search-users: field "Search users"
      completeness:
        route: the screen exists
        controls: no control is lost
        column:name: column "Name"
        column:email: column "Email"
        column:role: column "Role"
        column:location: column "Location"
      layout:
        page: the page as a whole
        button:actions: button "Actions" in each row
        button:invite-user: button "Invite user"
        button:search: button "Search"
        checkbox:show-archived: checkbox "Show archived"
        searchbox:search-users: field "Search users"
      console:
        load: no new error on load
      network:
        other: no other request fails
        get:/api/session: GET /api/session
        get:/api/users: GET /api/users
        button:invite-user: requests of button "Invite user"
        fill+button:search: requests of the form filled in, then button "Search"
        checkbox:show-archived: requests of checkbox "Show archived"
        searchbox:search-users: requests of field "Search users"
        button:actions+menuitem:edit: requests of button "Actions" in each row, then menuitem "Edit"
        button:invite-user+fill+button:send-invitation: requests of button "Invite user", then the form filled in, then button "Send invitation"
        outage+button:try-again: requests of a reload on which its data fails, then button "Try again"
        button:actions+menuitem:archive+button:archive: requests of button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save: requests of button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        button:actions+menuitem:edit+button:save: requests of button "Actions" in each row, then menuitem "Edit", then button "Save"
        checkbox:show-archived+button:actions+menuitem:restore: requests of checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
      gates:
        route-settings-users: route /settings/users (user:view)
        button-invite-user: button Invite user (user:create, user:view)
        button-actions: button Actions (user:archive, user:edit, user:view)
        button-edit: button Edit (user:edit, user:view)
        button-restore: button Restore (user:archive, user:view)
        button-archive: button Archive (user:archive, user:view)
      behaviour:
        title: the title names the screen
        button:actions: button "Actions" in each row
        button:invite-user: button "Invite user"
        fill+button:search: the form filled in, then button "Search"
        checkbox:show-archived: checkbox "Show archived"
        searchbox:search-users: field "Search users"
        button:actions+menuitem:archive: button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:edit: button "Actions" in each row, then menuitem "Edit"
        button:invite-user+button:cancel: button "Invite user", then button "Cancel"
        button:invite-user+fill+button:send-invitation: button "Invite user", then the form filled in, then button "Send invitation"
        button:invite-user+button:send-invitation: button "Invite user", then button "Send invitation"
        button:invite-user+escape: button "Invite user", then Escape
        checkbox:show-archived+button:actions: checkbox "Show archived", then button "Actions" in each row
        outage+button:try-again: a reload on which its data fails, then button "Try again"
        button:actions+menuitem:archive+button:archive: button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:archive+button:cancel: button "Actions" in each row, then menuitem "Archive", then button "Cancel"
        button:actions+menuitem:archive+escape: button "Actions" in each row, then menuitem "Archive", then Escape
        button:actions+menuitem:edit+button:cancel: button "Actions" in each row, then menuitem "Edit", then button "Cancel"
        button:actions+menuitem:edit+fill+button:save: button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        button:actions+menuitem:edit+button:save: button "Actions" in each row, then menuitem "Edit", then button "Save"
        button:actions+menuitem:edit+escape: button "Actions" in each row, then menuitem "Edit", then Escape
        checkbox:show-archived+button:actions+menuitem:restore: checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
        button:invite-user+fill+button:send-invitation/then: what follows button "Invite user", then the form filled in, then button "Send invitation"
        button:actions+menuitem:archive+button:archive/then: what follows button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save/then: what follows button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        checkbox:show-archived+button:actions+menuitem:restore/then: what follows checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
      validation:
        button:invite-user+button:send-invitation+textbox:name/empty: field "Name" (after button "Invite user") emptied
        button:invite-user+button:send-invitation+textbox:name/spaces: field "Name" (after button "Invite user") only spaces, and padded with them
        button:invite-user+button:send-invitation+textbox:name/min-length: field "Name" (after button "Invite user") around its least length
        button:invite-user+button:send-invitation+textbox:name/max-length: field "Name" (after button "Invite user") around its greatest length
        button:invite-user+button:send-invitation+textbox:name/recovery: field "Name" (after button "Invite user") refused, then put right
        button:invite-user+button:send-invitation+textbox:email/empty: field "Email" (after button "Invite user") emptied
        button:invite-user+button:send-invitation+textbox:email/spaces: field "Email" (after button "Invite user") only spaces, and padded with them
        button:invite-user+button:send-invitation+textbox:email/format: field "Email" (after button "Invite user") in another format
        button:invite-user+button:send-invitation+textbox:email/max-length: field "Email" (after button "Invite user") around its greatest length
        button:invite-user+button:send-invitation+textbox:email/recovery: field "Email" (after button "Invite user") refused, then put right
        button:invite-user+button:send-invitation+combobox:role/empty: combobox "Role" (after button "Invite user") emptied
        button:invite-user+button:send-invitation+combobox:location/empty: combobox "Location" (after button "Invite user") emptied
      states:
        get:/api/users/loading: GET /api/users is still under way
        get:/api/users/empty: GET /api/users has no records
        get:/api/users/nulls: GET /api/users has null fields
        get:/api/users/long-text: GET /api/users has long texts
        get:/api/users/server-error: GET /api/users fails with 500
        get:/api/users/dropped: GET /api/users loses its connection
        get:/api/users/forbidden: GET /api/users is refused with 403
        button:invite-user+fill+button:send-invitation/refused: button "Invite user", then the form filled in, then button "Send invitation", refused by the server
        button:actions+menuitem:archive+button:archive/refused: button "Actions" in each row, then menuitem "Archive", then button "Archive", refused by the server
        button:actions+menuitem:edit+fill+button:save/refused: button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save", refused by the server
        button:actions+menuitem:edit+button:save/refused: button "Actions" in each row, then menuitem "Edit", then button "Save", refused by the server
        checkbox:show-archived+button:actions+menuitem:restore/refused: checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore", refused by the server
      permissions:
        signed-out: the same is withheld signed out
        without:user:view: the same is withheld without user:view
        without:user:create: the same is withheld without user:create
        without:user:archive,user:edit: the same is withheld without user:archive and user:edit
        without:user:edit: the same is withheld without user:edit
        without:user:archive: the same is withheld without user:archive
        as:viewer: the same is withheld as viewer
      security:
        signed-out/screen: its address is refused signed out
        without:user:view/screen: its address is refused without user:view
        signed-out/get:/api/users: GET /api/users is refused signed out
        without:user:view/get:/api/users: GET /api/users is refused without user:view
        without:user:create/write:button:invite-user+fill+button:send-invitation: POST /api/users is refused without user:create
        without:user:edit/write:button:actions+menuitem:edit+fill+button:save: PUT /api/users/:id is refused without user:edit
        without:user:archive/write:button:actions+menuitem:archive+button:archive: POST /api/users/:id/archive is refused without user:archive
        without:user:archive/write:checkbox:show-archived+button:actions+menuitem:restore: POST /api/users/:id/restore is refused without user:archive
      consistency:
        button:invite-user+fill+button:send-invitation: every view agrees after button "Invite user", then the form filled in, then button "Send invitation"
        button:actions+menuitem:archive+button:archive: every view agrees after button "Actions" in each row, then menuitem "Archive", then button "Archive"
        button:actions+menuitem:edit+fill+button:save: every view agrees after button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"
        checkbox:show-archived+button:actions+menuitem:restore: every view agrees after checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"
      accessibility:
        rules: no rule of axe-core is newly broken
        keyboard: the keyboard reaches and operates each control
        focus: each control shows its focus
        text: no raw key or value shows
        text:de-DE: the text is translated in de-DE
        button:actions/rules: the rules of axe-core, after button "Actions" in each row
        button:actions/keyboard: the keyboard, after button "Actions" in each row
        button:invite-user/rules: the rules of axe-core, after button "Invite user"
        button:invite-user/keyboard: the keyboard, after button "Invite user"
        button:actions+menuitem:archive/rules: the rules of axe-core, after button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:archive/keyboard: the keyboard, after button "Actions" in each row, then menuitem "Archive"
        button:actions+menuitem:edit/rules: the rules of axe-core, after button "Actions" in each row, then menuitem "Edit"
        button:actions+menuitem:edit/keyboard: the keyboard, after button "Actions" in each row, then menuitem "Edit"
      visual:
        screen: what changed much more than the rest
      content:
        screen: the text and values of the screen
        frame: the app's frame
        table:name: the table that starts with "Name"
        traced: each field of the answers comes out in the same place
