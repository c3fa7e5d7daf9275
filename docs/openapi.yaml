openapi: 3.0.3
info:
  title: The Rollbook API
  version: '1'
  description: |-
    Whatever a member can do in a campaign, under the same rules as the pages.

    Make a token on your account page and send it as `Authorization: Token rb_…`. Bodies are JSON, and an unknown field or query parameter is an error. A list gives `results` and the address of the `next` page. Answers may gain fields, so ignore those that you do not know.
paths:
  /api/v1/account/:
    get:
      operationId: account_read
      summary: Read your profile
      tags:
      - Account
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: account_update
      description: |-
        That holds in every campaign, so a token that is limited to one gets a 403. The email
        address can reset the password, and no token changes either.
      summary: Change your name or your time zone
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/account/calendar/:
    get:
      operationId: calendar_feed_read
      summary: See whether you have a calendar feed
      tags:
      - Account
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarFeed'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: calendar_feed_create
      description: If you have one that this token did not make, it is a 409.
      summary: Make your calendar feed, which is revoked when your token is
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Account
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CalendarFeed'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: calendar_feed_revoke
      summary: Revoke your calendar feed’s address
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Account
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/account/discord/:
    get:
      operationId: discord_read_link
      description: A link would outlast the token that made it, so its code comes
        only from the account page.
      summary: See which Discord user is linked to your account
      tags:
      - Discord
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiscordLink'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: discord_unlink
      summary: Unlink your account from Discord
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Discord
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/account/notice-choices/:
    get:
      operationId: notice_choices_list
      summary: See how you are told of notices, in each campaign that is not archived
      tags:
      - Notice choices
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignNoticeChoicesList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/account/unsubscribe/:
    post:
      operationId: notice_choices_unsubscribe
      summary: Stop the mail about every campaign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Notice choices
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/:
    get:
      operationId: campaigns_list
      summary: List your campaigns
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: deleted
        schema:
          type: boolean
          default: false
        description: List the deleted campaigns that you can still restore.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Campaigns
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: campaigns_create
      summary: Create a campaign, with you as its GM
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCampaign'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/:
    get:
      operationId: campaigns_read
      summary: Read a campaign
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Campaigns
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: campaigns_update
      summary: Change a campaign’s settings (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/archive/:
    post:
      operationId: campaigns_archive
      summary: Make a campaign read-only (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Campaigns
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/awards/:
    get:
      operationId: awards_list
      summary: List the awards, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Awards
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AwardList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: awards_create
      description: |-
        If one of them has no room for it, nobody gets any. What dividing leaves of money goes to
        the stash. Of any other counter, those who have least get one more.
      summary: Add to a counter of the whole party, or of some of it (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Awards
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAward'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Award'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/awards/{award_id}/:
    get:
      operationId: awards_read
      summary: Read an award
      parameters:
      - in: path
        name: award_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Awards
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Award'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/awards/{award_id}/undo/:
    post:
      operationId: awards_undo
      summary: Take back an award, whole or not at all (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: award_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Awards
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Award'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/:
    get:
      operationId: characters_list
      summary: List the characters whose names you know, retired ones included, but
        no extras
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: characters_create
      summary: Make a character or, as a GM, an NPC
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCharacter'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/:
    get:
      operationId: characters_read
      summary: Read a character
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: characters_update
      summary: Change a sheet
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharacterEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: characters_delete
      summary: Delete for good a character that no roll points at (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/adjust-counter/:
    post:
      operationId: characters_adjust_counter
      summary: Add to a counter, or take from it with a negative amount
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Adjustment'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/attitudes/:
    get:
      operationId: attitudes_list
      summary: List how an NPC regards each character in the party (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttitudeList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/attitudes/{toward_id}/:
    put:
      operationId: attitudes_set
      summary: Set how an NPC regards one character (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: toward_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttitudeEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attitude'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/background/:
    get:
      operationId: background_read
      summary: Read a character’s background
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: background_write
      summary: Write a character’s background
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/backlinks/:
    get:
      operationId: characters_backlinks
      summary: List what links to a character, of all that you may read
      parameters:
      - in: query
        name: among
        schema:
          enum:
          - note
          - description
          - post
          type: string
          x-spec-enum-id: 5533f94e7a954d91
          default: note
          minLength: 1
        description: The kind of text. A page is a note.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Links
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BacklinkList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/changes/:
    get:
      operationId: characters_list_changes
      summary: List the changes to a sheet with their causes, the latest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: counter
        schema:
          type: string
          minLength: 1
        description: Only this counter’s, by its key.
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Journal
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SheetChangeList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/conditions/:
    get:
      operationId: conditions_list_of_character
      summary: List the conditions of one character that you know of
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConditionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: conditions_give
      description: |-
        It takes the place of one with the same name. A round ends at the start of the next turn
        of the entry whose turn it is now.
      summary: Give a condition to a character that you roll for
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCondition'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Condition'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/copy/:
    post:
      operationId: characters_copy
      summary: Make another NPC like this one (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/counter-history/:
    get:
      operationId: characters_list_counter_history
      summary: List the values that each of a sheet’s counters has had, unless it
        has never moved
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Journal
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CounterHistoryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/give-money/:
    post:
      operationId: characters_give_money
      summary: Move money from a character that you roll for, whole or not at all
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Stash
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoneyMove'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/gm-notes/:
    get:
      operationId: gm_notes_read
      summary: Read the GM’s notes on a character (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: gm_notes_write
      summary: Write the GM’s notes on a character (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/grant-luck/:
    post:
      operationId: characters_grant_luck
      summary: Give a character one Luck point (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/habits/{trait_key}/:
    delete:
      operationId: characters_reset_habit
      summary: Roll a skill with what the GM’s list gives for it again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: trait_key
        schema:
          type: string
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/hand-over/:
    post:
      operationId: characters_hand_over
      summary: Give a character to another member, or to nobody
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandOver'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/health/:
    put:
      operationId: characters_set_health
      description: A GM’s first call gives the campaign its health counter, if it
        has none.
      summary: Set the most health that a character has. One who had none starts at
        full
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Health'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/help/:
    post:
      operationId: conditions_help
      summary: Have a character that you roll for help with another’s next test
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHelp'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Helped'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/introduce/:
    post:
      operationId: characters_introduce
      summary: Let the players know an NPC’s name (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/items/:
    get:
      operationId: items_list
      summary: List the items on a sheet, by name
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: items_add
      description: It joins an equal pile, if there is one. A modifier is in use unless
        you say otherwise.
      summary: Add an item to a character that you roll for
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewItem'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/make-npc/:
    post:
      operationId: characters_make_npc
      summary: Turn a character into an NPC, whose name the players still know (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/make-pc/:
    post:
      operationId: characters_make_pc
      description: Every member can then read the sheet, the portrait and the background.
      summary: Turn an NPC into a player’s character (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakePC'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/portrait/:
    get:
      operationId: portraits_read
      summary: Download a portrait
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/webp:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: portraits_set
      description: 'The body is the picture itself: a JPEG, PNG, WebP, GIF, AVIF or
        HEIC of at most 20 MB.'
      summary: Set a portrait
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: portraits_remove
      summary: Remove a portrait
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sheets
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/restore/:
    post:
      operationId: characters_restore
      summary: Bring a retired character back
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/retire/:
    post:
      operationId: characters_retire
      summary: Retire a character, keeping their rolls
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Characters
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/signatures/:
    get:
      operationId: characters_list_signatures
      summary: List the saved tests or tricks that a character is known for
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Signatures
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTestList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/signatures/{saved_test_id}/:
    put:
      operationId: characters_add_signature
      summary: Put a saved test on a sheet, and first on that character’s roll form
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: saved_test_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Signatures
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: characters_remove_signature
      summary: Take a saved test off a sheet
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: saved_test_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Signatures
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/{character_id}/take/:
    post:
      operationId: members_take_character
      description: A player can do so while they have no other.
      summary: Take up a character whom nobody plays
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Members
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/export.csv:
    get:
      operationId: characters_export_csv
      summary: Download the sheets that you may read, as CSV that imports again
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: empty
        schema:
          type: boolean
          default: false
        description: Only the headings, as a template.
      tags:
      - Spreadsheets
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/export.xlsx:
    get:
      operationId: characters_export_xlsx
      summary: Download the sheets that you may read, as XLSX that imports again
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: empty
        schema:
          type: boolean
          default: false
        description: Only the headings, as a template.
      tags:
      - Spreadsheets
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/import/:
    post:
      operationId: characters_import
      summary: 'Import the characters that you previewed: every row, or none'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Spreadsheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharactersImport'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SpreadsheetImported'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/import/preview/:
    post:
      operationId: characters_preview
      summary: Preview an import of characters again, with your choices and the sheets
        as they are
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Spreadsheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpreadsheetChoices'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SpreadsheetPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/characters/import/upload/:
    post:
      operationId: characters_upload
      description: 'The body is the file itself: CSV or XLSX, of at most 5 MB and
        2,000 rows. Nothing is stored.'
      summary: Read a spreadsheet of characters, and preview its import
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: code_page
        schema:
          enum:
          - cp1252
          - cp1250
          - cp1257
          - cp1251
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp932
          - cp949
          - gb18030
          - cp950
          type: string
          x-spec-enum-id: 12ed919bebc08640
          default: cp1252
          minLength: 1
        description: For a CSV that is not Unicode.
      tags:
      - Spreadsheets
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SpreadsheetPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/clocks/:
    get:
      operationId: clocks_list
      summary: List the clocks, in the order in which they came to the table
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Clocks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClockList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: clocks_create
      description: Unless you say otherwise it is an open ring of 6 that no test feeds
        by itself.
      summary: Put a new clock on the table (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClock'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/clocks/{clock_id}/:
    get:
      operationId: clocks_read
      summary: Read a clock
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: clocks_update
      description: Each field that you give is replaced whole.
      summary: Change a clock (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: clocks_delete
      summary: Delete a clock for good, keeping its rolls (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/clocks/{clock_id}/bring-back/:
    post:
      operationId: clocks_bring_back
      summary: Put a clock back on the table (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/clocks/{clock_id}/move/:
    post:
      operationId: clocks_move
      summary: Fill some segments, or empty them with a negative number (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockSteps'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/clocks/{clock_id}/put-away/:
    post:
      operationId: clocks_put_away
      summary: Take a clock off the table (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/clocks/{clock_id}/rolls/:
    get:
      operationId: clocks_list_rolls
      description: It has those that you see in full. The cursor is a roll's id.
      summary: List the rolls that moved a clock, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Clocks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClockMoveList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: clocks_feed
      description: It is then among the roll's effects, and is undone like any other.
      summary: Move a clock by what a roll is worth, or by `steps` (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: clock_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Clocks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockFeed'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeClock'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/conditions/:
    get:
      operationId: conditions_list
      summary: List the scene’s modifiers, and everyone’s conditions that you know
        of
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConditionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/conditions/{condition_id}/:
    delete:
      operationId: conditions_end
      summary: End a condition, a modifier of the scene, or help
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: condition_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/conditions/{condition_id}/restore/:
    post:
      operationId: conditions_restore
      summary: Bring back one that was ended by hand, or with the last scene
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: condition_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Condition'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/conditions/last-scene/:
    get:
      operationId: conditions_list_of_last_scene
      summary: List what ended with the last scene, within the past hour (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConditionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: conditions_dismiss_last_scene
      summary: Let go of what ended with the last scene, so that it is no longer offered
        (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/conditions/last-scene/restore/:
    post:
      operationId: conditions_restore_last_scene
      summary: Bring back all that ended with the last scene, and list what is now
        in force (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConditionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/counters/:
    get:
      operationId: counters_list
      summary: List what every character counts, such as health
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rules
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CounterList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: counters_create
      summary: Add a counter to every sheet (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CounterName'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Counter'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/counters/{counter_key}/:
    patch:
      operationId: counters_update
      summary: Rename a counter, or change how it works (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: counter_key
        schema:
          type: string
        required: true
      tags:
      - Rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CounterEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Counter'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: counters_remove
      summary: Take a counter off every sheet (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: counter_key
        schema:
          type: string
        required: true
      tags:
      - Rules
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/delete/:
    post:
      operationId: campaigns_delete
      description: It can be restored for 30 days.
      summary: Delete a campaign (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignDeletion'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/discord/:
    get:
      operationId: discord_read_webhook
      description: Without a webhook this is a 404 with the code `no_webhook`.
      summary: See what is posted to Discord, and how that is going (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Discord
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: discord_connect
      summary: Post to a webhook from now on, in place of any other (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Discord
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: discord_update_webhook
      summary: Choose what is posted (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Discord
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: discord_disconnect
      summary: Forget the webhook, and post nothing more (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Discord
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/discord/channels/:
    get:
      operationId: discord_list_channels
      summary: List the channels whose commands are for this campaign (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Discord
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiscordChannelList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/discord/channels/{channel_number}/:
    delete:
      operationId: discord_untie_channel
      summary: Untie a channel (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: channel_number
        schema:
          type: string
        required: true
      tags:
      - Discord
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/discord/test/:
    post:
      operationId: discord_send_test
      summary: Ask for a test message, and cut short the wait after a failure (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Discord
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/events/:
    get:
      operationId: events_stream
      description: |-
        Each event’s `data` is JSON, and its `id` is where to resume.

        - `roll`: `{"id", "roll"}`, with null once it is hidden from you.
        - `roll_change`: `{"id", "roll"}`, with null once it is hidden from you.
        - `request`: `{"id", "request"}`, with null once it is hidden from you.
        - `request_change`: `{"id", "request"}`, with null once it is hidden from you.
        - `session`: `{"live_session", "scene"}`.
        - `party`: characters, their Luck, the members or the campaign’s lists have changed.
        - `verdict`: `{"id", "verdict"}`: a group test’s, by its request’s id, or null.
        - `showing`: `{"id", "showing"}`, with null once it has been taken back.
        - `line`: `{"id", "line"}`, with null once it has been taken back.
        - `fight`: `{"id", "fight"}`, with null once it has ended.
        - `turn`: the same, when only the turn has changed.
        - `clock`: `{"id", "clock"}`, with null once it is deleted or secret.
        - `thread`: `{"id", "thread"}`, with null once it is gone or hidden.
        - `condition`: conditions, the scene’s modifiers or help have changed.
        - `post`: `{"id", "post"}`, with null once it is hidden from you.
        - `stash`: the party’s stash has changed.
        - `log`: `{}`. A log from another tool came or went, so read `log/` again.
        - `ready`: you have caught up.
        - `ping`: the line is still open.
        - `reload`: the stream ends. Start again without an id.
        - `replaced`: the stream ends, because the account has too many.
      summary: Follow a campaign as server-sent events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: Takes the place of `after`.
      - in: query
        name: after
        schema:
          type: string
        description: The `id` of the last event received. Empty starts at the oldest
          that is kept.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: once
        schema:
          enum:
          - 'true'
          type: string
          x-spec-enum-id: 37bd4729114ff763
          minLength: 1
        description: Give what was missed and end, for polling.
      tags:
      - Events
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/event-stream:
              schema:
                $ref: '#/components/schemas/Event'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/export.rollbook:
    get:
      operationId: archives_download
      description: It is sent while it is being written, so it has no `Content-Length`.
      summary: Download the whole campaign, with its secrets, as an archive (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Archives
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/:
    get:
      operationId: fight_read
      description: Only a GM gets hidden entries. While one acts, everyone else gets
        the turn before.
      summary: Read the fight, or get a 404 without one
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: fight_start
      summary: Start a fight, with the highest initiative first. During another, this
        is a 409
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFight'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: fight_end
      summary: End the fight. Its copies and bare names leave the campaign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/back/:
    post:
      operationId: fight_back
      summary: Give the turn back to whoever had it last. If `from` has ended, this
        is a 409
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Turn'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/entries/:
    post:
      operationId: fight_add_entry
      summary: Add an entry, placed by its initiative. Without one it comes last
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoiningEntry'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/entries/{entry_id}/:
    patch:
      operationId: fight_update_entry
      summary: Give an entry a number, move it, hide it or reveal it. The turn stays
        where it is
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: entry_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryChange'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: fight_remove_entry
      summary: Take an entry out of the fight. If it has the turn, that passes on
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: entry_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/entries/{entry_id}/act/:
    post:
      operationId: fight_give_turn
      summary: Let an entry act now. It moves ahead of the one that had the turn,
        which goes next
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: entry_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/entries/{entry_id}/portrait/:
    get:
      operationId: fight_read_portrait
      summary: Download the portrait of someone whom you see in the fight
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: entry_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Faces
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/webp:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/next/:
    post:
      operationId: fight_next
      description: Those who are down are skipped. If that is everyone, nothing changes.
      summary: End a turn, as a GM or as the entry's player. If it has already ended,
        this is a 409
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextTurn'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/roll-initiative/:
    post:
      operationId: fight_roll_initiative
      description: A round that has just begun starts again from the top. Otherwise
        the turn stays.
      summary: Roll initiative for everyone in the fight
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/fight/set-initiative/:
    post:
      operationId: fight_set_initiative
      description: A fight that had no numbers, and whose round has just begun, starts
        again from the top.
      summary: Give several entries their initiative at once, as from dice on the
        table (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Numbers'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/formulas/:
    get:
      operationId: formulas_list
      summary: List your saved formulas, and those of the characters that you roll
        for
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
          format: uuid
        description: Only this character’s.
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Formulas
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FormulaList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: formulas_save
      description: It replaces a formula of theirs that has the same name.
      summary: Save a formula for a character, or for yourself
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Formulas
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFormula'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Formula'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/formulas/{formula_id}/:
    get:
      operationId: formulas_read
      summary: Read a saved formula
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: formula_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Formulas
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Formula'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: formulas_remove
      summary: Remove a saved formula
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: formula_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Formulas
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/formulas/recent/:
    get:
      operationId: formulas_list_recent
      summary: List the formulas of the latest free rolls that you see in full, each
        once
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
          format: uuid
        description: Without one, those that you rolled as nobody.
      tags:
      - Formulas
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecentFormulaList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/initiative/:
    get:
      operationId: initiative_read
      summary: Read how the campaign rolls initiative, as a GM
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Initiative'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: initiative_update
      summary: Change how the campaign rolls initiative
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Fights
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InitiativeChange'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Initiative'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/invitations/:
    get:
      operationId: invitations_list
      summary: List the invitations that are still open (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Invitations
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: invitations_create
      summary: Invite someone (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Invitations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/invitations/{invitation_id}/:
    delete:
      operationId: invitations_revoke
      summary: Revoke an invitation (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: invitation_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Invitations
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/items/{item_id}/:
    get:
      operationId: items_read
      summary: Read an item
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: item_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: items_update
      summary: Change an item of your own character’s, or in the stash
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: item_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ItemEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: items_delete
      summary: Remove a whole pile
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: item_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/items/{item_id}/adjust/:
    post:
      operationId: items_adjust
      summary: Add a signed amount to a pile, whatever it holds by now
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: item_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ItemAdjustment'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/items/{item_id}/move/:
    post:
      operationId: items_move
      description: |-
        The answer is the receiver’s pile, which has another id. Once all has moved, this id is
        not found.
      summary: Move some or all of a pile to a character or the stash
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: item_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ItemMove'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/leave/:
    post:
      operationId: members_leave
      summary: Leave a campaign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Members
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/links/suggestions/:
    get:
      operationId: links_suggest
      summary: Find up to ten things to link to, each with the link that reaches it
        and no namesake
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: q
        schema:
          type: string
          maxLength: 200
        description: Part of a name. Without it, the latest to be named.
      tags:
      - Links
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkSuggestionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/log/:
    get:
      operationId: log_list
      description: Each entry has a `kind`, and the fields of that kind.
      summary: List or search the log, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: only
        schema:
          enum:
          - rolls
          - story
          type: string
          x-spec-enum-id: db32dc6a2413bf27
          minLength: 1
        description: '`story` is posts and lines, and `rolls` the rest. An imported
          post is in `rolls` if it has any, and in `story` unless they are all it
          has.'
      - in: query
        name: q
        schema:
          type: string
          maxLength: 200
        description: Words in posts, rolls and lines, in any case and with or without
          accents.
      tags:
      - Log
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Log'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/log/read/:
    post:
      operationId: log_mark_read
      summary: Say how far you have read. The mark never moves back
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Unread
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reading'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unread'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/log/unread/:
    get:
      operationId: log_read_unread
      summary: See where your unread entries begin
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Unread
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unread'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/logs/:
    get:
      operationId: logs_list
      summary: List the logs imported from other tools in which you may read something,
        latest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Batches
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedLogList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/logs/{batch_id}/:
    get:
      operationId: logs_read
      summary: Read an imported log’s figures, with each speaker’s dice against fair
        ones
      parameters:
      - in: path
        name: batch_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Batches
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WholeImportedLog'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: logs_delete
      summary: Delete an imported log’s posts, and those of its sessions that hold
        nothing else (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: batch_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Batches
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/logs/{batch_id}/deletion/:
    post:
      operationId: logs_start_delete
      summary: Delete an imported log as a task, which suits one of many years (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: batch_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Batches
      security:
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/logs/uploads/:
    post:
      operationId: logs_upload
      description: |-
        The body is the file itself. Its task reads it, and is then `held` with a preview for a
        day, or until you start another task.
      summary: Upload a log from Roll20 or Foundry (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: file_name
        schema:
          type: string
          default: a log
          maxLength: 200
          minLength: 1
        description: GMs see it on the log’s page.
      tags:
      - Log imports
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/logs/uploads/{task_id}/:
    get:
      operationId: logs_preview
      description: The answer is a 409 unless its task is `held`.
      summary: See what importing your upload would do (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: task_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Log imports
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/logs/uploads/{task_id}/start/:
    post:
      operationId: logs_start
      description: |-
        Once the task is `done`, its `made` is the log’s id, or null if nothing was new. It is
        `held` again, with a `message`, if a character that you chose is deleted meanwhile.
      summary: Import your upload (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: task_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Log imports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LogStart'
      security:
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/members/:
    get:
      operationId: members_list
      summary: List the members
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Members
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/members/{member_id}/:
    get:
      operationId: members_read
      summary: Read a member
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: member_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Members
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: members_update
      description: This revokes the invitations that they made, and any to claim their
        place.
      summary: Change a member’s role (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: member_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: members_remove
      description: Only an invitation made after this lets their account back in.
      summary: Remove a member, keeping their rolls and characters (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: member_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Members
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/members/{member_id}/merge/:
    post:
      operationId: members_merge
      description: |-
        They get its characters and all its rolls, and the higher of the two roles. This cannot be
        undone.
      summary: Give a place that has no account to a member (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: member_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merge'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/members/{member_id}/merge/start/:
    post:
      operationId: members_start_merge
      description: The task fails for whatever `merge/` would refuse.
      summary: Give a place to a member as a task, which suits one with years of rolls
        (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: member_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Long merges
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merge'
        required: true
      security:
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notes/:
    get:
      operationId: notes_list
      summary: List or search every note that you may read, the last changed first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: q
        schema:
          type: string
          maxLength: 200
        description: Words that a note must all hold.
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoteList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notes/{note_id}/html/:
    get:
      operationId: notes_read_html
      summary: Read a page or another note as HTML, with its links leading where they
        do for you
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Reading notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawnNote'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notes/{note_id}/restore/:
    post:
      operationId: notes_restore
      description: |-
        A version that only GMs may read makes its page for GMs only, and one for fewer readers
        narrows it to them. A player restores the open text, and secret blocks stay as they are.
      summary: Bring back an earlier version of a page or of any other note
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Note versions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteRestore'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notes/{note_id}/reveal/:
    post:
      operationId: notes_reveal
      description: If it has been edited or revealed since you listed it, you get
        a 409.
      summary: Make a secret block part of the open text (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Secret blocks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SecretReveal'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notes/{note_id}/secrets/:
    get:
      operationId: notes_secrets
      summary: List the secret blocks of a page or of any other note (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Secret blocks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SecretBlockList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notes/{note_id}/versions/:
    get:
      operationId: notes_versions
      summary: List any note as it stands, and then the earlier versions that you
        may read
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Note versions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoteVersionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notes/preview/:
    post:
      operationId: notes_preview
      summary: See how a text would read. Nothing is stored
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Reading notes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteDraft'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawnNote'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/notice-choices/:
    get:
      operationId: notice_choices_read
      summary: See how you are told of this campaign’s notices, besides the inbox
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notice choices
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeChoices'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: notice_choices_update
      summary: Choose how you are told of this campaign’s notices
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notice choices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoticeChoices'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeChoices'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/odds/:
    post:
      operationId: odds_list
      description: Nothing is rolled or stored, so a read-only token will do.
      summary: Work out the exact odds of each roll that a body would make
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Odds
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsQuestion'
            examples:
              Opposed,WithDiceThatTheServerDraws:
                value:
                  label: Grapple the guard
                  sides:
                  - name: Vex
                    modifiers:
                    - label: Brawl
                      value: 4
                  - name: Guard
                    modifiers:
                    - label: Threat
                      value: 2
                  opposed: true
                summary: Opposed, with dice that the server draws
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OddsList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/odds/free/:
    post:
      operationId: odds_free
      description: Nothing is rolled or stored, so a read-only token will do.
      summary: Say how notation is read, and give the exact chance of each total
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Free dice
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NotationInput'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FreeOdds'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/:
    get:
      operationId: pages_list
      summary: List the campaign’s pages, by title
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: category
        schema:
          type: string
          maxLength: 40
        description: Only pages of this kind, in any case.
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: tag
        schema:
          type: string
          maxLength: 40
        description: Only pages with this tag, in any case.
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoteList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: pages_create
      summary: Write a page
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPage'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/{note_id}/public-link/:
    post:
      operationId: pages_publish
      summary: Make a public link to a page that is for everyone, or get the one that
        it has (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Public links
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLink'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/{note_id}/show/:
    post:
      operationId: pages_show
      summary: Show a page to the table (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Showings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShowPage'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showing'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/{page_id}/:
    get:
      operationId: pages_read
      summary: Read a page
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: page_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: pages_update
      summary: Change a page
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: page_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PageEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: pages_delete
      summary: Delete a page (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: page_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/{page_id}/backlinks/:
    get:
      operationId: pages_backlinks
      summary: List what links to a page, of all that you may read
      parameters:
      - in: query
        name: among
        schema:
          enum:
          - note
          - description
          - post
          type: string
          x-spec-enum-id: 5533f94e7a954d91
          default: note
          minLength: 1
        description: The kind of text. A page is a note.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: path
        name: page_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Links
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BacklinkList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/{page_id}/versions/:
    get:
      operationId: pages_versions
      summary: List a page as it stands, and then the earlier versions that you may
        read
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: page_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Note versions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoteVersionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/open/:
    post:
      operationId: pages_open
      summary: Open many pages that are for GMs (GM). Any others among them stay as
        they are
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Vault
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PagesOpen'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PagesOpened'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pages/shelves/:
    get:
      operationId: pages_shelves
      summary: List the categories and the tags of the pages that you may read, with
        their counts
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Reading notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shelves'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pictures/:
    get:
      operationId: pictures_list
      summary: List the pictures that you may see, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Pictures
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PictureList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: pictures_create
      description: |-
        The body is the picture itself: a JPEG, PNG, WebP, GIF, AVIF or HEIC of at most 20 MB.
        Others see it once its `markdown` is in a note or a post that they read.
      summary: Add a picture
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Pictures
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Picture'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pictures/{picture_id}/:
    get:
      operationId: pictures_read
      summary: Download a picture
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: picture_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Pictures
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/webp:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: pictures_delete
      summary: Delete a picture, wherever it is used (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: picture_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Pictures
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pictures/{picture_id}/places/:
    get:
      operationId: pictures_list_places
      summary: List the texts that use a picture or once did, and where it was last
        shown (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: picture_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Links
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BacklinkList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pictures/{picture_id}/show/:
    post:
      operationId: pictures_show
      summary: Show a picture to the table (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: picture_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Showings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShowPicture'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showing'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/pictures/room/:
    get:
      operationId: pictures_read_room
      summary: See how much of the campaign’s room for pictures is taken (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Pictures
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PictureRoom'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/polls/:
    get:
      operationId: polls_list
      summary: List the polls for a date, the latest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Polls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: polls_create
      summary: Offer dates for a session (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Polls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPoll'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Poll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/polls/{poll_id}/:
    get:
      operationId: polls_read
      summary: Read a poll, with everyone's answers
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: poll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Polls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Poll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: polls_update
      description: Every date that stays keeps its answers.
      summary: Rename a poll, or add and remove dates (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: poll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Polls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PollEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Poll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: polls_delete
      summary: Delete a poll and its answers (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: poll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Polls
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/polls/{poll_id}/answers/:
    post:
      operationId: polls_answer
      description: Your answers to the options that you leave out stay as they are.
      summary: Say on which dates you can come
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: poll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Polls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPollAnswers'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Poll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/polls/{poll_id}/choose/:
    post:
      operationId: polls_choose
      summary: Plan the session on one of the dates, with its answers as replies (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: poll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Polls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PollChoice'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/polls/{poll_id}/reopen/:
    post:
      operationId: polls_reopen
      summary: Take the choice back, which cancels its session (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: poll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Polls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Poll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/posts/:
    get:
      operationId: posts_list
      summary: List the posts that you may see, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Posts
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PostList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: posts_create
      summary: Write a post, and roll its dice
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPost'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Post'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/posts/{post_id}/:
    get:
      operationId: posts_read
      summary: Read a post
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: post_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Post'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: posts_update
      description: GMs keep the earlier text. Nothing is rolled, and a whisper never
        becomes an open post.
      summary: Edit a post of your own
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: post_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PostEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Post'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: posts_withdraw
      summary: Withdraw a post of your own. GMs still read it, and its rolls stand
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: post_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/posts/{post_id}/hidden/:
    put:
      operationId: posts_hide
      summary: Hide a post from all but the GMs (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: post_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Post'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: posts_show
      summary: Show a hidden post again (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: post_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Post'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/posts/{post_id}/restore/:
    post:
      operationId: posts_restore
      summary: Bring back a post that you withdrew
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: post_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Post'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/posts/{post_id}/versions/:
    get:
      operationId: posts_versions
      summary: List what a post said before its edits, the latest first (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: post_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Posts
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PostVersionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/public-links/:
    get:
      operationId: public_links_list
      summary: List the public links, the newest first (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Public links
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLinkList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/public-links/{link_id}/:
    delete:
      operationId: public_links_revoke
      summary: Revoke a public link for good (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: link_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Public links
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/ranges/:
    patch:
      operationId: ranges_update
      summary: Widen the ranges of a sheet’s values, in the 2d10 system (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Ranges
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RangesEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranges'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/requests/:
    get:
      operationId: requests_list
      summary: List the requests that still wait for an answer, or others, the newest
        first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
        description: Without it, all that are open, or 50 in any other state.
      - in: query
        name: state
        schema:
          enum:
          - open
          - answered
          - cancelled
          - closed
          - all
          type: string
          x-spec-enum-id: 9a1de8e09f0b6c2b
          default: open
          minLength: 1
        description: '`closed` is answered or cancelled. A secret test is answered
          for you once your own sides are.'
      tags:
      - Requests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollRequestList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: requests_create
      description: A player’s own side comes first. In a contest, your own sides count
        as answered.
      summary: Ask for a test as a GM, or challenge someone
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGroupRoll'
            examples:
              Opposed,WithDiceThatTheServerDraws:
                value:
                  label: Grapple the guard
                  sides:
                  - name: Vex
                    modifiers:
                    - label: Brawl
                      value: 4
                  - name: Guard
                    modifiers:
                    - label: Threat
                      value: 2
                  opposed: true
                summary: Opposed, with dice that the server draws
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollRequest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/requests/{request_id}/:
    get:
      operationId: requests_read
      summary: Read a request
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: request_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Requests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollRequest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/requests/{request_id}/cancel/:
    post:
      operationId: requests_cancel
      summary: Withdraw what is still unanswered
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: request_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Requests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollRequest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/requests/{request_id}/rolls/:
    get:
      operationId: requests_list_rolls
      summary: List the rolls that a request has led to, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: request_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Requests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/requests/{request_id}/sides/{side_id}/answer/:
    post:
      operationId: requests_answer
      description: 'It gives the rolls that this made: none while a contest waits
        for another side.'
      summary: Answer for one side
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: request_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: side_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Answer'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/requests/{request_id}/sides/{side_id}/odds/:
    post:
      operationId: requests_answer_odds
      description: The list is empty where you may not know them.
      summary: Work out the odds of an answer to a request, before you give it
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: request_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: side_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Odds
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Answer'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OddsList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/restore/:
    post:
      operationId: campaigns_restore
      summary: Bring a deleted campaign back (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Campaigns
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/:
    get:
      operationId: rolls_list
      summary: List or search the rolls, the newest first
      parameters:
      - in: query
        name: acting
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the side is the first one.
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
        description: A character’s id. `skill`, `kind`, `typed` and `acting` describe
          the same side.
      - in: query
        name: contender
        schema:
          type: string
        description: 'One side of a contest: a character’s id, or `name:` and a name
          without a sheet.'
      - in: query
        name: counted
        schema:
          type: string
        description: '`true` for the tests in the statistics’ `own` figures: the character’s,
          or else the table’s. Outcomes are then that side’s own.'
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: dice_outcome
        schema:
          type: string
        description: The outcome before Luck and rulings.
      - in: query
        name: face
        schema:
          type: string
        description: A die that the side threw, such as `d10:7`, `d100:1-10` or `dF:-1`,
          or any `d8`.
      - in: query
        name: free
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether they are free dice. Only among the rolls that you see
          in full.
      - in: query
        name: kind
        schema:
          type: string
        description: What the side tested, such as `skill`, `number`, `free` or `table`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: outcome
        schema:
          type: string
        description: An outcome’s key. Free dice against a target have `success` or
          `failure`.
      - in: query
        name: player
        schema:
          type: string
        description: A member’s id.
      - in: query
        name: point_of_view
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: 'Read `character` as the History page does: outcomes and `success`
          are their own, whoever was acting, and rolls against an NPC match too.'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: rival
        schema:
          type: string
        description: The other side, in the same way.
      - in: query
        name: session
        schema:
          type: string
        description: A session’s id, or `none` for between sessions.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: skill
        schema:
          type: string
        description: A skill’s key.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: test
        schema:
          type: string
        description: The key of a rulebook’s test.
      - in: query
        name: trick
        schema:
          type: string
        description: The id of a saved test or trick.
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: versus
        schema:
          type: string
        description: The id of a character on either side of an opposed roll.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: rolls_create
      summary: Roll a test, alone or opposed
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoll'
            examples:
              Opposed,WithDiceThatTheServerDraws:
                value:
                  label: Grapple the guard
                  sides:
                  - name: Vex
                    modifiers:
                    - label: Brawl
                      value: 4
                  - name: Guard
                    modifiers:
                    - label: Threat
                      value: 2
                summary: Opposed, with dice that the server draws
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/:
    get:
      operationId: rolls_read
      summary: Read a roll
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/amendments/:
    get:
      operationId: amendments_list
      summary: List a roll’s amendments, the oldest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AmendmentList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/apply-amount/:
    post:
      operationId: rolls_apply_amount
      summary: Add a roll’s amount to a character’s counter, or take it off (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AmountEffect'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/apply-attitude/:
    post:
      operationId: rolls_apply_attitude
      summary: Move the NPC’s attitude as the roll’s chart says (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/apply-condition/:
    post:
      operationId: rolls_apply_condition
      summary: Give the condition that the roll’s chart gives for its outcome (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recipient'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/apply-price/:
    post:
      operationId: rolls_apply_price
      summary: Move the money that a roll’s `deal` comes to (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Prices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PriceEffect'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/apply-to/:
    post:
      operationId: rolls_apply_to
      description: An empty body does what the card’s button does. With several characters,
        all get it or none.
      summary: Apply a roll’s amount to its target, less their armour (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AmountTargets'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/correct/:
    post:
      operationId: rolls_correct
      description: |-
        A GM corrects anything but drawn dice, and a player their own modifiers.
        Where numbers are hidden, or once something is applied, only a GM can.
        What you leave out stays as it is.
      summary: Correct how a roll was entered
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Correction'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/give-gift/:
    post:
      operationId: rolls_give_gift
      summary: Say what the gift is, where the chart has one for this outcome (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Prices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Gift'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/notes/:
    post:
      operationId: rolls_add_note
      summary: Add a note to a roll
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRollNote'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/notes/{roll_note_id}/hide/:
    post:
      operationId: rolls_hide_note
      summary: Hide a note from everyone but the GMs and its author (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollNoteChoice'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/notes/{roll_note_id}/show/:
    post:
      operationId: rolls_show_note
      summary: Show a hidden note again (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_note_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollNoteChoice'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/repeat/:
    post:
      operationId: rolls_repeat
      summary: Make a new roll with the choices of one of your own
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/reroll/:
    post:
      operationId: rolls_reroll
      description: Dice that faced several opponents are replaced against them all.
        This roll’s comes first.
      summary: Throw one side again, and void the old roll (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reroll'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/restore/:
    post:
      operationId: rolls_restore
      summary: Take a voiding back (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/rule/:
    post:
      operationId: rolls_rule
      summary: Rule another outcome (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ruling'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/set-audience/:
    post:
      operationId: rolls_set_audience
      description: A player can only reveal a private roll of their own, to `everyone`.
      summary: Change who sees a roll
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AudienceEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/spend-luck/:
    post:
      operationId: rolls_spend_luck
      description: A use that rerolls may bring `dice`. It voids this roll, and gives
        the new one.
      summary: Spend a Luck point on a roll
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Luck'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/star/:
    put:
      operationId: rolls_star
      summary: Star a roll
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: rolls_unstar
      summary: Take your star off a roll
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/thread/:
    post:
      operationId: threads_create
      description: It is among the roll’s `applied`, and undoing that removes it.
      summary: Note the complication or the benefit that a roll’s outcome asks for
        (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Threads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewThread'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Thread'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/undo-effect/:
    post:
      operationId: rolls_undo_effect
      summary: Take back one thing that was applied from a roll (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Undo'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/{roll_id}/void/:
    post:
      operationId: rolls_void
      summary: Strike a roll out, undoing its effects and returning its Luck (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: roll_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reason'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/export.csv:
    get:
      operationId: rolls_export_csv
      summary: Download the matching rolls for a spreadsheet
      parameters:
      - in: query
        name: acting
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the side is the first one.
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
        description: A character’s id. `skill`, `kind`, `typed` and `acting` describe
          the same side.
      - in: query
        name: contender
        schema:
          type: string
        description: 'One side of a contest: a character’s id, or `name:` and a name
          without a sheet.'
      - in: query
        name: counted
        schema:
          type: string
        description: '`true` for the tests in the statistics’ `own` figures: the character’s,
          or else the table’s. Outcomes are then that side’s own.'
      - in: query
        name: dice_outcome
        schema:
          type: string
        description: The outcome before Luck and rulings.
      - in: query
        name: face
        schema:
          type: string
        description: A die that the side threw, such as `d10:7`, `d100:1-10` or `dF:-1`,
          or any `d8`.
      - in: query
        name: for
        schema:
          $ref: '#/components/schemas/Version'
        description: Only what every player may see, to hand out.
      - in: query
        name: free
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether they are free dice. Only among the rolls that you see
          in full.
      - in: query
        name: kind
        schema:
          type: string
        description: What the side tested, such as `skill`, `number`, `free` or `table`.
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: outcome
        schema:
          type: string
        description: An outcome’s key. Free dice against a target have `success` or
          `failure`.
      - in: query
        name: player
        schema:
          type: string
        description: A member’s id.
      - in: query
        name: point_of_view
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: 'Read `character` as the History page does: outcomes and `success`
          are their own, whoever was acting, and rolls against an NPC match too.'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: rival
        schema:
          type: string
        description: The other side, in the same way.
      - in: query
        name: session
        schema:
          type: string
        description: A session’s id, or `none` for between sessions.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: skill
        schema:
          type: string
        description: A skill’s key.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: test
        schema:
          type: string
        description: The key of a rulebook’s test.
      - in: query
        name: trick
        schema:
          type: string
        description: The id of a saved test or trick.
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: versus
        schema:
          type: string
        description: The id of a character on either side of an opposed roll.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/export.jsonl:
    get:
      operationId: rolls_export_jsonl
      summary: Download the matching rolls with their amendments, one JSON object
        to a line
      parameters:
      - in: query
        name: acting
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the side is the first one.
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
        description: A character’s id. `skill`, `kind`, `typed` and `acting` describe
          the same side.
      - in: query
        name: contender
        schema:
          type: string
        description: 'One side of a contest: a character’s id, or `name:` and a name
          without a sheet.'
      - in: query
        name: counted
        schema:
          type: string
        description: '`true` for the tests in the statistics’ `own` figures: the character’s,
          or else the table’s. Outcomes are then that side’s own.'
      - in: query
        name: dice_outcome
        schema:
          type: string
        description: The outcome before Luck and rulings.
      - in: query
        name: face
        schema:
          type: string
        description: A die that the side threw, such as `d10:7`, `d100:1-10` or `dF:-1`,
          or any `d8`.
      - in: query
        name: for
        schema:
          $ref: '#/components/schemas/Version'
        description: Only what every player may see, to hand out.
      - in: query
        name: free
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether they are free dice. Only among the rolls that you see
          in full.
      - in: query
        name: kind
        schema:
          type: string
        description: What the side tested, such as `skill`, `number`, `free` or `table`.
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: outcome
        schema:
          type: string
        description: An outcome’s key. Free dice against a target have `success` or
          `failure`.
      - in: query
        name: player
        schema:
          type: string
        description: A member’s id.
      - in: query
        name: point_of_view
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: 'Read `character` as the History page does: outcomes and `success`
          are their own, whoever was acting, and rolls against an NPC match too.'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: rival
        schema:
          type: string
        description: The other side, in the same way.
      - in: query
        name: session
        schema:
          type: string
        description: A session’s id, or `none` for between sessions.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: skill
        schema:
          type: string
        description: A skill’s key.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: test
        schema:
          type: string
        description: The key of a rulebook’s test.
      - in: query
        name: trick
        schema:
          type: string
        description: The id of a saved test or trick.
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: versus
        schema:
          type: string
        description: The id of a character on either side of an opposed roll.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/jsonl:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/export.xlsx:
    get:
      operationId: rolls_export_xlsx
      summary: Download the matching rolls for a spreadsheet, with typed cells
      parameters:
      - in: query
        name: acting
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the side is the first one.
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
        description: A character’s id. `skill`, `kind`, `typed` and `acting` describe
          the same side.
      - in: query
        name: contender
        schema:
          type: string
        description: 'One side of a contest: a character’s id, or `name:` and a name
          without a sheet.'
      - in: query
        name: counted
        schema:
          type: string
        description: '`true` for the tests in the statistics’ `own` figures: the character’s,
          or else the table’s. Outcomes are then that side’s own.'
      - in: query
        name: dice_outcome
        schema:
          type: string
        description: The outcome before Luck and rulings.
      - in: query
        name: face
        schema:
          type: string
        description: A die that the side threw, such as `d10:7`, `d100:1-10` or `dF:-1`,
          or any `d8`.
      - in: query
        name: for
        schema:
          $ref: '#/components/schemas/Version'
        description: Only what every player may see, to hand out.
      - in: query
        name: free
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether they are free dice. Only among the rolls that you see
          in full.
      - in: query
        name: kind
        schema:
          type: string
        description: What the side tested, such as `skill`, `number`, `free` or `table`.
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: outcome
        schema:
          type: string
        description: An outcome’s key. Free dice against a target have `success` or
          `failure`.
      - in: query
        name: player
        schema:
          type: string
        description: A member’s id.
      - in: query
        name: point_of_view
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: 'Read `character` as the History page does: outcomes and `success`
          are their own, whoever was acting, and rolls against an NPC match too.'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: rival
        schema:
          type: string
        description: The other side, in the same way.
      - in: query
        name: session
        schema:
          type: string
        description: A session’s id, or `none` for between sessions.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: skill
        schema:
          type: string
        description: A skill’s key.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: test
        schema:
          type: string
        description: The key of a rulebook’s test.
      - in: query
        name: trick
        schema:
          type: string
        description: The id of a saved test or trick.
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: versus
        schema:
          type: string
        description: The id of a character on either side of an opposed roll.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - Rolls
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/free/:
    post:
      operationId: rolls_create_free
      description: It has a total and, with a target, an outcome. `@` names are read
        from the character.
      summary: Roll dice notation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Free dice
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFreeRoll'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/group/:
    post:
      operationId: rolls_create_group
      description: There is a roll for each side or, when opposed, for each opponent.
      summary: Roll for several sides, or for one against several
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rolls
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGroupRoll'
            examples:
              Opposed,WithDiceThatTheServerDraws:
                value:
                  label: Grapple the guard
                  sides:
                  - name: Vex
                    modifiers:
                    - label: Brawl
                      value: 4
                  - name: Guard
                    modifiers:
                    - label: Threat
                      value: 2
                  opposed: true
                summary: Opposed, with dice that the server draws
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rolls/move/:
    post:
      operationId: rolls_move
      summary: Move rolls to another session (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rulebook/:
    get:
      operationId: rulebook_read
      description: In a campaign with a built-in system this is a 404 with the code
        `no_rulebook`.
      summary: Read the rulebook that is in play
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rulebooks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulebook'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: rulebook_save
      description: |-
        An unchanged text adds none. Each mistake is an error of its own on `text`, with the code
        `mistake` and a message that starts with its line.
      summary: Save the rulebook as a new version, as a GM
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rulebooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulebookEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedRulebook'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rulebook/preview/:
    post:
      operationId: rulebook_preview
      summary: Check a text for mistakes, and see what saving it would change (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rulebooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulebookDraft'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulebookPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rulebook/versions/:
    get:
      operationId: rulebook_versions
      summary: List the rulebook's versions, newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Rulebooks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulebookList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/rules/:
    get:
      operationId: rules_read
      summary: Read what rolls and sheets can hold in this campaign
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rules
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rules'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/:
    get:
      operationId: saved_tests_list
      summary: List the saved tests or tricks, your pinned ones first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Saved tests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTestList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: saved_tests_create
      summary: Save a test or a trick (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Saved tests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSavedTest'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/{saved_test_id}/:
    get:
      operationId: saved_tests_read
      summary: Read a saved test
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: saved_test_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Saved tests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: saved_tests_update
      description: Each field that you give is replaced whole. Earlier rolls keep
        the old chart.
      summary: Change a saved test (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: saved_test_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Saved tests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SavedTestEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: saved_tests_remove
      summary: Remove a saved test, keeping its rolls (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: saved_test_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Saved tests
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/{saved_test_id}/pin/:
    put:
      operationId: saved_tests_pin
      summary: Pin a saved test
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: saved_test_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Saved tests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: saved_tests_unpin
      summary: Unpin a saved test
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: saved_test_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Saved tests
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SavedTest'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/export.csv:
    get:
      operationId: saved_tests_export_csv
      summary: Download the saved tests, as CSV that imports again
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: empty
        schema:
          type: boolean
          default: false
        description: Only the headings, as a template.
      tags:
      - Spreadsheets
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/export.xlsx:
    get:
      operationId: saved_tests_export_xlsx
      summary: Download the saved tests, as XLSX that imports again
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: empty
        schema:
          type: boolean
          default: false
        description: Only the headings, as a template.
      tags:
      - Spreadsheets
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/import/:
    post:
      operationId: saved_tests_import
      summary: 'Import the saved tests that you previewed: every row, or none (GM)'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Spreadsheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpreadsheetImport'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SpreadsheetImported'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/import/preview/:
    post:
      operationId: saved_tests_preview
      summary: Preview an import of saved tests again, with your choices (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Spreadsheets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpreadsheetChoices'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SpreadsheetPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/saved-tests/import/upload/:
    post:
      operationId: saved_tests_upload
      description: 'The body is the file itself: CSV or XLSX, of at most 5 MB and
        2,000 rows. Nothing is stored.'
      summary: Read a spreadsheet of saved tests, and preview its import (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: code_page
        schema:
          enum:
          - cp1252
          - cp1250
          - cp1257
          - cp1251
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp932
          - cp949
          - gb18030
          - cp950
          type: string
          x-spec-enum-id: 12ed919bebc08640
          default: cp1252
          minLength: 1
        description: For a CSV that is not Unicode.
      tags:
      - Spreadsheets
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SpreadsheetPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/scene/:
    put:
      operationId: campaigns_set_scene
      summary: Name the scene that new rolls belong to (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Campaigns
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scene'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/scene/modifiers/:
    post:
      operationId: conditions_add_to_scene
      summary: Give the scene a modifier, which counts for everyone who rolls (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Conditions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSceneModifier'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Condition'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/search/:
    get:
      operationId: search
      description: '`notes/` and `log/` take the same `q`, and list all that they
        find.'
      summary: Find the best few characters, sessions, notes, posts and rolls
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 50
          minimum: 1
          default: 10
        description: Of each kind.
      - in: query
        name: q
        schema:
          type: string
          maxLength: 200
        description: Words that each must all hold, or parts of them.
      tags:
      - Search
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HitList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/:
    get:
      operationId: sessions_list
      summary: List the sessions, played and planned, the latest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: sessions_plan
      summary: Plan a session, or a run of them (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionPlan'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/:
    get:
      operationId: sessions_read
      summary: Read a session
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: sessions_update
      summary: Rename a session, or move a planned one (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/attendance/:
    get:
      operationId: attendance_read
      summary: Read who attended a session
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Attendance
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attendance'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: attendance_set
      summary: Record who attended a session that has started (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Attendance
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAttendance'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attendance'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/backlinks/:
    get:
      operationId: sessions_backlinks
      summary: List what links to a session, of all that you may read
      parameters:
      - in: query
        name: among
        schema:
          enum:
          - note
          - description
          - post
          type: string
          x-spec-enum-id: 5533f94e7a954d91
          default: note
          minLength: 1
        description: The kind of text. A page is a note.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Links
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BacklinkList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/cancel/:
    post:
      operationId: sessions_cancel
      summary: Call a planned session off (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/end/:
    post:
      operationId: sessions_end
      summary: End the live session (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/preparation/:
    get:
      operationId: preparation_read
      summary: Read a session’s preparation (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: preparation_write
      summary: Write a session’s preparation (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/public-link/:
    post:
      operationId: sessions_publish
      summary: Make a public link to a session's record, or get the one that it has
        (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Public links
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLink'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/recap/:
    get:
      operationId: recap_read
      summary: Read a session’s recap
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: recap_write
      summary: Write a session’s recap
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Notes
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoteEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Note'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/recap/outline/:
    get:
      operationId: recaps_outline
      summary: 'Get a recap to start from: the scenes and highlights that everyone
        saw'
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Recap outline
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outline'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/record/:
    get:
      operationId: record_read
      description: Its `results` are entries as in the log.
      summary: Read what happened in a session that has started, the oldest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: for
        schema:
          $ref: '#/components/schemas/Version'
        description: Only what every player may see, to hand out.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Session record
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionRecord'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/record/export.md:
    get:
      operationId: record_export_markdown
      summary: Download a session’s whole record as Markdown
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: for
        schema:
          $ref: '#/components/schemas/Version'
        description: Only what every player may see, to hand out.
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Session record
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/markdown:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/replies/:
    get:
      operationId: replies_list
      summary: List who has said whether they will come
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplyList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: replies_set
      summary: Say whether you will come, or change your answer
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReply'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reply'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/restore/:
    post:
      operationId: sessions_restore
      summary: Take a cancellation back (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/start/:
    post:
      operationId: sessions_start
      summary: Start a planned session, and refill Luck (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/{session_id}/undo-start/:
    post:
      operationId: sessions_undo_start
      description: |-
        It is a plan again, and its refill of Luck is taken back. One that was never planned and
        has no notes is deleted.
      summary: Undo the latest start, while the session has no rolls (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: session_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/sessions/start/:
    post:
      operationId: sessions_start_new
      summary: Start a session that was not planned, and refill Luck (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionTitle'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/showings/:
    get:
      operationId: showings_list
      summary: List what you have been shown, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: on_display
        schema:
          type: boolean
          default: false
        description: Only what is large on the shared display.
      tags:
      - Showings
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShowingList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/showings/{showing_id}/:
    get:
      operationId: showings_read
      summary: Read what was shown
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: showing_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Showings
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showing'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: showings_update
      summary: Put it on the shared display, or clear that (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: showing_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Showings
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShowingEdit'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showing'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: showings_take_back
      summary: Take it out of the log (GM). A page stays open to its readers
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: showing_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Showings
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/speakers/{character_id}/portrait/:
    get:
      operationId: posts_read_portrait
      summary: Download the portrait of a character who speaks in a post that you
        may read
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: character_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Faces
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/webp:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/stash/changes/:
    get:
      operationId: stash_list_changes
      summary: List the stash’s journal, the latest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Stash
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StashChangeList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/stash/give-money/:
    post:
      operationId: stash_give_money
      summary: Move money from the party’s stash to a character, whole or not at all
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Stash
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoneyMove'
        required: true
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/stash/items/:
    get:
      operationId: stash_list_items
      summary: List the items in the party’s stash, by name
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: stash_add_item
      summary: Add an item to the party’s stash. It joins an equal pile, if there
        is one
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Items
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewItem'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/stash/money/:
    get:
      operationId: stash_list_money
      summary: List the money in the party’s stash, by counter
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Stash
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StashSumList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: stash_adjust_money
      summary: Add money that the party has found or, below 0, take off what it has
        spent
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Stash
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StashAdjustment'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StashSumList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/statistics/:
    get:
      operationId: statistics_read
      summary: Compare the outcomes with their odds, in the rolls that you see in
        full
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
          format: uuid
      - in: query
        name: session
        schema:
          type: string
          format: uuid
      - in: query
        name: sessions_before
        schema:
          type: integer
          minimum: 1
        description: Start `by_session` below this number.
      - in: query
        name: skill
        schema:
          type: string
          minLength: 1
        description: Its key.
      tags:
      - Statistics
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/statistics/dice/:
    get:
      operationId: statistics_list_dice
      summary: Count the faces of each kind of die, and test whether it is fair
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: character
        schema:
          type: string
          format: uuid
      - in: query
        name: session
        schema:
          type: string
          format: uuid
      - in: query
        name: skill
        schema:
          type: string
          minLength: 1
        description: Its key.
      tags:
      - Statistics
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DieStatisticsList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/tables/:
    get:
      operationId: tables_list
      summary: List the random tables that you see
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Tables
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListedTableList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: tables_create
      description: A gap, an overlap or a circle of tables is refused and named.
      summary: Make a random table (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RandomTable'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/tables/{table_id}/:
    get:
      operationId: tables_read
      summary: Read a random table
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: table_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tables
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RandomTable'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: tables_update
      summary: Change a random table (GM). Its earlier results read as they did
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: table_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RandomTable'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: tables_delete
      summary: Delete a random table that no other uses, keeping its results (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: table_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tables
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/tables/{table_id}/roll/:
    post:
      operationId: tables_roll
      description: The roll's `text` is the row, with the dice and the tables in it
        rolled.
      summary: Roll on a random table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: table_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRoll'
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/tables/preview/:
    post:
      operationId: tables_preview
      summary: See how pasted text reads as a table (GM). Nothing is stored
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableDraft'
        required: true
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/threads/:
    get:
      operationId: threads_list
      summary: List the open threads that you know of, the newest first
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: settled
        schema:
          type: boolean
          default: false
        description: Those, and not the open ones.
      tags:
      - Threads
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreadList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/threads/{thread_id}/:
    get:
      operationId: threads_read
      summary: Read a thread
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: thread_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Threads
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Thread'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    patch:
      operationId: threads_update
      summary: Reword, share, settle or reopen a thread (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: thread_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Threads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreadEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Thread'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/traits/:
    get:
      operationId: traits_list
      summary: List the attributes, abilities, skills and NPC traits
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rules
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraitList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: traits_create
      summary: Add a trait to every sheet (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTrait'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trait'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/traits/{trait_key}/:
    patch:
      operationId: traits_update
      summary: Change a trait, keeping every sheet’s value (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: trait_key
        schema:
          type: string
        required: true
      tags:
      - Rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TraitEdit'
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trait'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    delete:
      operationId: traits_remove
      summary: Take a trait off every sheet (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: trait_key
        schema:
          type: string
        required: true
      tags:
      - Rules
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/unarchive/:
    post:
      operationId: campaigns_unarchive
      summary: Open an archived campaign again (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Campaigns
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/vault/:
    get:
      operationId: vault_download
      summary: Download what you may read of the wiki, as a zip that opens in Obsidian
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Vault
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/vault/import/:
    get:
      operationId: vault_import_read
      summary: See how your latest import stands (GM)
      parameters:
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Vault
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    put:
      operationId: vault_upload
      description: The body is the zip itself. It waits for a day, in place of any
        earlier one.
      summary: Upload a vault, and preview its import (GM)
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: code_page
        schema:
          enum:
          - cp1252
          - cp1250
          - cp1257
          - cp1251
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp932
          - cp949
          - gb18030
          - cp950
          type: string
          x-spec-enum-id: 12ed919bebc08640
          default: cp1252
          minLength: 1
        description: For names and notes that are not Unicode.
      tags:
      - Vault
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VaultPreview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/{campaign_id}/vault/import/start/:
    post:
      operationId: vault_import_start
      summary: Import the vault that you uploaded (GM). Its pages are for GMs
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: campaign_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Vault
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VaultStart'
        required: true
      security:
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/campaigns/import/:
    post:
      operationId: archives_import
      description: |-
        The body is the file itself, of at most 2 GB when unpacked, and it counts against your
        quota. Follow the task: once it is done, its `made` is the campaign’s id.
      summary: Import an archive as a new campaign, with you as its GM
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Archives
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/games/:
    get:
      operationId: games_list
      summary: List the games that come with Rollbook
      tags:
      - Games
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/history/:
    get:
      operationId: history_list
      summary: List or search your own rolls in all your campaigns, the newest first
      parameters:
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - History
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/history/export.csv:
    get:
      operationId: history_export_csv
      summary: Download your matching rolls for a spreadsheet
      parameters:
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - History
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/history/export.jsonl:
    get:
      operationId: history_export_jsonl
      summary: Download your matching rolls with their amendments, one JSON object
        to a line
      parameters:
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - History
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/jsonl:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/history/export.xlsx:
    get:
      operationId: history_export_xlsx
      summary: Download your matching rolls for a spreadsheet, with typed cells
      parameters:
      - in: query
        name: amended
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: opposed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: q
        schema:
          type: string
        description: Words in labels, names, scenes and notes, in any case and with
          or without accents.
      - in: query
        name: since
        schema:
          type: string
          format: date
        description: The first day, in your account’s time zone.
      - in: query
        name: starred
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: success
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      - in: query
        name: typed
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
        description: Whether the dice are physical ones.
      - in: query
        name: until
        schema:
          type: string
          format: date
        description: The last day.
      - in: query
        name: voided
        schema:
          $ref: '#/components/schemas/TrueOrFalse'
      tags:
      - History
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/invitations/{code}/:
    get:
      operationId: invitations_read_offer
      summary: See what an invitation offers you. One that admits nobody is a 400
        that says why
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - Invitations
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Offer'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/invitations/{code}/accept/:
    post:
      operationId: invitations_accept
      description: |-
        Someone who is already a member keeps their role. But an invitation that `claims` a place
        merges it into theirs, and they get the higher of the two roles.
      summary: Join a campaign
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - Invitations
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/notices/:
    get:
      operationId: notice_list
      summary: List your notices, the newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      - in: query
        name: unread
        schema:
          type: boolean
          default: false
        description: Leave out those that are read.
      tags:
      - Notices
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/notices/read/:
    post:
      operationId: notices_read
      summary: Mark notices as read
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoticesReadInput'
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/tasks/:
    get:
      operationId: tasks_list
      summary: List your tasks of the last 30 days, the newest first
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          format: uuid
        description: The `id` of the last row received.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 200
          minimum: 1
          default: 50
      tags:
      - Tasks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TaskList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/tasks/{task_id}/:
    get:
      operationId: tasks_read
      summary: See how a task stands
      parameters:
      - in: path
        name: task_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tasks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/tasks/{task_id}/cancel/:
    post:
      operationId: tasks_cancel
      summary: Cancel a task that has not ended. Nothing of its work is kept
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: task_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tasks
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/token/:
    get:
      operationId: token_read
      summary: See what the token that you sent may do
      tags:
      - Tokens
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/tokens/:
    get:
      operationId: tokens_list
      description: A token that is limited to one campaign sees only those that are
        limited to the same.
      summary: List your tokens, the newest first
      tags:
      - Tokens
      security:
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListedTokenList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
    post:
      operationId: tokens_create
      description: It is revoked when yours is.
      summary: Make a token that can do no more than yours
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      tags:
      - Tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
        required: true
      security:
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeToken'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
  /api/v1/tokens/{token_id}/:
    delete:
      operationId: tokens_revoke
      summary: Revoke a token, with all that it has made
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: The same key with the same call gives the first answer again,
          and changes nothing. With another call it is a 409.
      - in: path
        name: token_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - Tokens
      security:
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Refused. A 429 has `Retry-After`.
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: Too busy, or unable to store. See `Retry-After`.
components:
  schemas:
    Account:
      type: object
      properties:
        name:
          type: string
          description: What your groups see.
        display_name:
          type: string
          description: Empty while they see your `username`.
        time_zone:
          type: string
        username:
          type: string
          nullable: true
          description: What you sign in with. Null to a token that is limited to one
            campaign.
        email:
          type: string
          nullable: true
          description: Empty without one. Null likewise.
        mail_is_failing:
          type: boolean
          nullable: true
          description: Whether the latest mail of notices failed. Null likewise.
      required:
      - display_name
      - email
      - mail_is_failing
      - name
      - time_zone
      - username
    AccountEdit:
      type: object
      properties:
        display_name:
          type: string
          description: Empty shows the name that you sign in with.
          maxLength: 100
        time_zone:
          type: string
          description: Such as `Europe/London`.
      additionalProperties: false
    Adjustment:
      type: object
      properties:
        counter:
          type: string
          description: Its key.
        amount:
          type: integer
          maximum: 999999999
          minimum: -999999999
      required:
      - amount
      - counter
      additionalProperties: false
    Amendment:
      type: object
      properties:
        number:
          type: integer
        kind:
          type: string
          description: '`luck`, `correction`, `ruling`, `void`, `restore`, `reroll`,
            `audience` or `move`.'
        author:
          type: string
        created_at:
          type: string
          format: date-time
        reason:
          type: string
        outcome_before:
          type: string
          nullable: true
        outcome_after:
          type: string
          nullable: true
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
      required:
      - author
      - changes
      - created_at
      - kind
      - number
      - outcome_after
      - outcome_before
      - reason
    AmendmentList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Amendment'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Amount:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
        base:
          type: integer
          maximum: 10000
          minimum: -10000
          default: 0
        per_hit:
          type: integer
          maximum: 10000
          minimum: -10000
          default: 0
          description: In a rulebook, for each point of the test's own `amount`.
        formula:
          type: string
          description: In place of `base` and `per_hit`, such as `1d8 + @Might + Hits`.
          maxLength: 200
        best:
          type: string
          description: The formula for the test’s best outcome.
          maxLength: 200
        counter:
          type: string
          description: The key of the counter that it comes off.
        heals:
          type: boolean
          description: It adds to that counter instead.
        armour:
          type: string
          description: 'What the target takes off it: a trait’s key, or `counters.`
            and a counter’s.'
      required:
      - label
      additionalProperties: false
    AmountEffect:
      type: object
      properties:
        character:
          type: string
          format: uuid
        counter:
          type: string
          description: Its key.
        subtract:
          type: boolean
      required:
      - character
      - counter
      - subtract
      additionalProperties: false
    AmountRoll:
      type: object
      properties:
        working:
          type: string
          description: The formula, with each name as its number.
        side:
          type: integer
          description: The place in `sides` of whoever deals it.
        thrown:
          type: array
          items:
            $ref: '#/components/schemas/ThrownDie'
          readOnly: true
        typed:
          type: integer
          description: How many of those are physical dice.
      required:
      - side
      - thrown
      - typed
      - working
    AmountTargets:
      type: object
      properties:
        characters:
          type: array
          items:
            type: string
            format: uuid
          description: In place of the roll’s target.
          maxItems: 100
          minItems: 1
        counter:
          type: string
          description: Its key, in place of the test’s counter or of health.
        amount:
          type: integer
          maximum: 999999999
          minimum: 0
          description: In place of the roll’s.
        scale:
          enum:
          - full
          - half
          - double
          type: string
          x-spec-enum-id: 56d8b6605e3461e1
          description: Before armour. A half is rounded down.
        heals:
          type: boolean
          description: Whether it is added. Without this, the test says.
        armour:
          type: boolean
          description: False ignores the test’s armour.
      additionalProperties: false
    Answer:
      type: object
      properties:
        traits:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: 'What a character tests, by key or by name, such as `{"skill":
            "Climb"}`, and its own choices in a rulebook’s test. See `side_choices`
            in the campaign’s rules.'
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
          maxItems: 20
        dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice, such as `[34]` or `[3, 5]`, in the order that
            the rules throw them. A Fate die is -1, 0 or 1. Without them, the server
            draws.
          maxItems: 500
          example: null
        amount_dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice for the saved test’s amount. The server draws
            any that it lacks.
          maxItems: 500
          example: null
        leave_out:
          type: array
          items:
            type: string
            format: uuid
          description: Ids of the conditions, scene’s modifiers or help that do not
            count this time.
          maxItems: 70
        audience:
          allOf:
          - $ref: '#/components/schemas/Audience'
          description: For a GM who is the last to answer a contest.
      additionalProperties: false
    Attendance:
      type: object
      properties:
        members:
          type: array
          items:
            type: string
            format: uuid
          description: Empty until a GM records who attended.
        suggested:
          type: array
          items:
            type: string
            format: uuid
          description: The GMs, and the players who said yes or who rolled or posted
            in the open.
      required:
      - members
      - suggested
    Attitude:
      type: object
      properties:
        toward:
          type: string
          format: uuid
        value:
          enum:
          - friendly
          - neutral
          - hostile
          type: string
          x-spec-enum-id: 0f6821c507735826
      required:
      - toward
      - value
    AttitudeEdit:
      type: object
      properties:
        value:
          enum:
          - friendly
          - neutral
          - hostile
          type: string
          x-spec-enum-id: 0f6821c507735826
      required:
      - value
      additionalProperties: false
    AttitudeList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Attitude'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Audience:
      enum:
      - everyone
      - outcome
      - private
      - blind
      - gm
      type: string
      x-spec-enum-id: a81b05533493b374
    AudienceEdit:
      type: object
      properties:
        reason:
          type: string
          maxLength: 200
        audience:
          $ref: '#/components/schemas/Audience'
      required:
      - audience
      additionalProperties: false
    Award:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        author:
          type: string
        session:
          type: string
          format: uuid
          nullable: true
        counter:
          type: string
          description: Its key.
        counter_name:
          type: string
          description: As it was then.
        amount:
          type: integer
          description: For each character, unless it is divided.
        divided:
          type: boolean
        shares:
          type: array
          items:
            $ref: '#/components/schemas/AwardShare'
        stashed:
          type: integer
          description: What dividing money left over for the stash.
        reason:
          type: string
        undone_at:
          type: string
          format: date-time
          nullable: true
      required:
      - amount
      - author
      - counter
      - counter_name
      - created_at
      - divided
      - id
      - reason
      - session
      - shares
      - stashed
      - undone_at
    AwardList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Award'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    AwardShare:
      type: object
      properties:
        character:
          type: string
          format: uuid
        name:
          type: string
        amount:
          type: integer
      required:
      - amount
      - character
      - name
    Backlink:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Of the page, or whatever else has the link.
        title:
          type: string
        url:
          type: string
          description: Its path on the site.
      required:
      - id
      - title
      - url
    BacklinkList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Backlink'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    CalendarFeed:
      type: object
      properties:
        is_on:
          type: boolean
        url:
          type: string
          format: uri
          nullable: true
          description: Its secret address. Only the token that made the feed gets
            it.
      required:
      - is_on
      - url
    Campaign:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        description:
          type: string
        system:
          type: string
        luck_enabled:
          type: boolean
        posting:
          $ref: '#/components/schemas/Posting'
        live_session:
          type: string
          format: uuid
          nullable: true
        scene:
          type: string
        created_at:
          type: string
          format: date-time
        archived_at:
          type: string
          format: date-time
          nullable: true
        deleted_at:
          type: string
          format: date-time
          nullable: true
        member:
          type: string
          format: uuid
          description: Your own place in it.
        role:
          allOf:
          - $ref: '#/components/schemas/Role'
          description: Your own.
      required:
      - archived_at
      - created_at
      - deleted_at
      - description
      - id
      - live_session
      - luck_enabled
      - member
      - name
      - posting
      - role
      - scene
      - system
    CampaignDeletion:
      type: object
      properties:
        name:
          type: string
          description: The campaign’s name, to confirm.
      required:
      - name
      additionalProperties: false
    CampaignEdit:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        description:
          type: string
          maxLength: 100000
        luck_enabled:
          type: boolean
        posting:
          allOf:
          - $ref: '#/components/schemas/Posting'
          description: Who may post.
      additionalProperties: false
    CampaignList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Campaign'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    CampaignNoticeChoices:
      type: object
      properties:
        campaign:
          type: string
          format: uuid
        by_browser:
          type: boolean
        by_email:
          type: boolean
        by_discord:
          type: boolean
      required:
      - by_browser
      - by_discord
      - by_email
      - campaign
    CampaignNoticeChoicesList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CampaignNoticeChoices'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Cause:
      type: object
      properties:
        kind:
          type: string
          description: '`roll`, `award`, `character`, or empty for only words.'
        id:
          type: string
          format: uuid
          nullable: true
          description: Of the roll, award or character.
        text:
          type: string
      required:
      - id
      - kind
      - text
    Chance:
      type: object
      properties:
        outcome:
          type: string
        success:
          type: boolean
        probability:
          type: number
          format: double
        fraction:
          type: string
          description: 'The same, exactly: `9/25`.'
      required:
      - fraction
      - outcome
      - probability
      - success
    Change:
      type: object
      properties:
        what:
          type: string
        before:
          type: string
        after:
          type: string
      required:
      - after
      - before
      - what
    Character:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        is_npc:
          type: boolean
        is_extra:
          type: boolean
          description: An NPC who exists for one fight.
        introduced:
          type: boolean
          description: Whether the players know the name.
        retired:
          type: boolean
        player:
          type: string
          format: uuid
          nullable: true
          description: A member.
        sheet:
          allOf:
          - $ref: '#/components/schemas/CharacterSheet'
          description: 'Values by trait and column, such as `{"stealth": {"value":
            2}}`. An NPC’s is for GMs.'
          nullable: true
        habits:
          allOf:
          - $ref: '#/components/schemas/CharacterHabits'
          description: By skill, the picks that it is rolled with in place of the
            GM’s.
          nullable: true
        counters:
          allOf:
          - $ref: '#/components/schemas/CharacterCounters'
          nullable: true
        maximums:
          allOf:
          - $ref: '#/components/schemas/CharacterMaximums'
          description: Of the counters that have one.
          nullable: true
        down:
          type: boolean
          nullable: true
          description: Whether their health has run out.
        gear:
          type: string
          nullable: true
        has_portrait:
          type: boolean
          nullable: true
        luck:
          type: integer
          nullable: true
          description: For its player and the GMs.
        luck_max:
          type: integer
          nullable: true
      required:
      - counters
      - down
      - gear
      - habits
      - has_portrait
      - id
      - introduced
      - is_extra
      - is_npc
      - luck
      - luck_max
      - maximums
      - name
      - player
      - retired
      - sheet
    CharacterCounters:
      type: object
      additionalProperties:
        type: integer
    CharacterEdit:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        sheet:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CharacterEditSheetEntry'
          description: 'Values by trait and column, such as `{"stealth": {"value":
            2}}`. The others stay as they are, and null resets one.'
        counters:
          type: object
          additionalProperties:
            type: integer
            maximum: 999999999
            minimum: -999999999
        maximums:
          type: object
          additionalProperties:
            type: integer
            maximum: 999999999
            minimum: 1
            nullable: true
          description: By counter. Null takes one away. Health that was never filled
            in starts full.
        gear:
          type: string
          maxLength: 100000
        luck_max:
          type: integer
          maximum: 3
          minimum: 1
      additionalProperties: false
    CharacterEditSheetEntry:
      type: object
      additionalProperties:
        oneOf:
        - type: integer
        - type: string
        - type: boolean
        nullable: true
    CharacterHabits:
      type: object
      additionalProperties:
        $ref: '#/components/schemas/CharacterHabitsEntry'
    CharacterHabitsEntry:
      type: object
      additionalProperties:
        type: string
    CharacterList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Character'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    CharacterMaximums:
      type: object
      additionalProperties:
        type: integer
    CharacterSheet:
      type: object
      additionalProperties:
        $ref: '#/components/schemas/CharacterSheetEntry'
    CharacterSheetEntry:
      type: object
      additionalProperties:
        oneOf:
        - type: integer
        - type: string
        - type: boolean
        nullable: true
    CharactersImport:
      type: object
      properties:
        previewed:
          type: string
          description: From the preview.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/SpreadsheetChoice'
          description: A row that is left out here keeps the choice of the first preview.
          maxItems: 2000
        as_new:
          type: boolean
          default: false
          description: Add every row that is not skipped, even if its name is taken.
        seen:
          type: string
          description: From the preview. If those values have changed since, the answer
            is a 409.
        columns:
          type: array
          items:
            $ref: '#/components/schemas/NewColumn'
          maxItems: 100
      required:
      - previewed
      - seen
      additionalProperties: false
    Chart:
      type: object
      properties:
        texts:
          type: object
          additionalProperties:
            type: string
            maxLength: 2000
          description: By outcome.
        attitude:
          type: object
          additionalProperties:
            type: integer
            maximum: 1
            minimum: -1
          description: 'By outcome: 1 improves the NPC’s attitude, and -1 drops it.'
        amount:
          allOf:
          - $ref: '#/components/schemas/Amount'
          description: Such as damage, on a success.
        price:
          allOf:
          - $ref: '#/components/schemas/ChartPrice'
          description: How it scales a roll’s `price`.
        condition:
          allOf:
          - $ref: '#/components/schemas/ChartCondition'
          description: One for a GM to apply.
      additionalProperties: false
    ChartCondition:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        modifier:
          type: integer
          maximum: 200
          minimum: -200
          default: 0
        'on':
          type: string
          description: '`success`, or else `failure`.'
        to:
          type: string
          description: '`target`, who in a contest is the opponent, or else `roller`.'
        lasts:
          type: string
          description: '`scene`, or else `removed`.'
        rounds:
          type: integer
          maximum: 1000
          minimum: 1
          description: Instead.
      required:
      - name
      additionalProperties: false
    ChartPrice:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
        better:
          type: object
          additionalProperties:
            type: integer
            maximum: 100
            minimum: -100
          description: 'By outcome: per cent in the roller’s favour, or against them
            if negative.'
        gift:
          type: string
          description: The outcome that brings one as well.
      additionalProperties: false
    Choice:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        choices:
          allOf:
          - $ref: '#/components/schemas/ChoiceChoices'
          description: Names by key. Null is a number from `lowest` to `highest`,
            or else any text.
          nullable: true
        lowest:
          type: integer
          nullable: true
          readOnly: true
        highest:
          type: integer
          nullable: true
          readOnly: true
        starts_as:
          type: string
          description: What a form starts with. In a rulebook, the default.
        when_opposed:
          type: boolean
          description: Whether it counts in an opposed roll.
        needs_sheet:
          type: boolean
          description: 'Of a side’s choice: whether only a character can make it.'
      required:
      - choices
      - highest
      - key
      - label
      - lowest
      - needs_sheet
      - starts_as
      - when_opposed
    ChoiceChoices:
      type: object
      additionalProperties:
        type: string
    ClockEdit:
      type: object
      properties:
        tests:
          type: array
          items:
            type: string
            maxLength: 100
          description: 'Those that move it by themselves: `any`, `skill:` and a skill’s
            key, `saved:` and a saved test’s id, or `kind:` and the key of a rulebook’s
            test.'
          maxItems: 100
        rolled_by:
          enum:
          - anyone
          - party
          - npcs
          type: string
          x-spec-enum-id: b35ecbcb7881cd5c
        worth:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000
            minimum: -1000
          description: Segments by outcome, where not the usual.
        name:
          type: string
          maxLength: 100
        size:
          type: integer
          maximum: 1000
          minimum: 1
        filled:
          type: integer
          maximum: 1000
          minimum: 0
        shape:
          enum:
          - ring
          - bar
          type: string
          x-spec-enum-id: 94dd0ad05009e1f2
        fills_with:
          enum:
          - success
          - trouble
          type: string
          x-spec-enum-id: b2404902c1a1b23c
        secret:
          type: boolean
      additionalProperties: false
    ClockFeed:
      type: object
      properties:
        roll:
          type: string
          format: uuid
        steps:
          type: integer
          maximum: 1000
          minimum: -1000
      required:
      - roll
      additionalProperties: false
    ClockFeeding:
      type: object
      properties:
        tests:
          type: array
          items:
            type: string
            maxLength: 100
          description: 'Those that move it by themselves: `any`, `skill:` and a skill’s
            key, `saved:` and a saved test’s id, or `kind:` and the key of a rulebook’s
            test.'
          maxItems: 100
        rolled_by:
          enum:
          - anyone
          - party
          - npcs
          type: string
          x-spec-enum-id: b35ecbcb7881cd5c
        worth:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000
            minimum: -1000
          description: Segments by outcome, where not the usual.
      additionalProperties: false
    ClockMove:
      type: object
      properties:
        steps:
          type: integer
          description: What it is worth, even if there was no room.
        roll:
          $ref: '#/components/schemas/Roll'
      required:
      - roll
      - steps
    ClockMoveList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClockMove'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ClockSteps:
      type: object
      properties:
        steps:
          type: integer
          maximum: 1000
          minimum: -1000
      required:
      - steps
      additionalProperties: false
    Column:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        default_value:
          oneOf:
          - type: integer
          - type: string
          - type: boolean
          nullable: true
        lowest:
          type: integer
          nullable: true
          readOnly: true
        highest:
          type: integer
          nullable: true
          readOnly: true
        choices:
          type: object
          additionalProperties:
            type: string
      required:
      - choices
      - default_value
      - highest
      - key
      - label
      - lowest
    Condition:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
          nullable: true
          description: Null for a modifier of the scene.
        name:
          type: string
        modifier:
          type: integer
          nullable: true
          description: Of an NPC’s condition, only a GM gets more than its name.
        skills:
          type: array
          items:
            type: string
          description: None is every test.
        lasts:
          type: string
          nullable: true
          description: One of `rounds`, `scene`, `removed`, `roll`.
        rounds:
          type: integer
          nullable: true
          description: Those that are left.
        secret:
          type: boolean
      required:
      - character
      - id
      - lasts
      - modifier
      - name
      - rounds
      - secret
      - skills
    ConditionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Condition'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Contender:
      type: object
      properties:
        name:
          type: string
        character:
          type: string
          format: uuid
          nullable: true
      required:
      - character
      - name
    Correction:
      type: object
      properties:
        against:
          type: string
          format: uuid
          nullable: true
          description: The NPC whose trait or attitude sets the DL.
          example: null
        test:
          oneOf:
          - type: string
          - type: integer
          description: Which of a rulebook’s `tests`. A new roll takes the first.
        options:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: 'The test’s choices, each a number or an option’s name: see
            `test_choices` in the campaign’s rules. A side’s choice here is for each
            side, or the first of a contest.'
        reason:
          type: string
          maxLength: 200
        label:
          type: string
          maxLength: 200
        price:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: For a saved test whose chart scales one, such as Haggle.
          example: null
        selling:
          type: boolean
        target:
          type: string
          format: uuid
          description: Another character to aim it at.
        no_npc:
          type: boolean
          description: Takes the roll’s NPC away.
        reroll:
          type: boolean
          description: If a side now takes other dice, throw it again and void this
            roll (GM). Without it, such a correction is a 400 with the code `needs_reroll`.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/SideCorrection'
          description: In the roll’s order, with `{}` for a side that stays as it
            is.
          maxItems: 2
        revision:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The one that you looked at. If someone has corrected it since,
            you get a 409.
        reading:
          oneOf:
          - type: string
          - type: integer
          description: 'In d100: Reading (`graded`, `pass_or_fail`).'
        difficulty:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Difficulty (`easy`, `moderate`, `hard`, `severe`,
            `extreme`).'
        shift:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Shift the DL (`-4`, `-3`, `-2`, `-1`, `0`, `1`, `2`,
            `3`, `4`).'
        trait:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: NPC’s trait as DL (`wits`, `fort`, `security`).'
        social:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Social (`yes`).'
        trick:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Improvised trick (any text).'
      additionalProperties: false
    Counter:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        stops_at_zero:
          type: boolean
        is_health:
          type: boolean
          description: 'At 0 a character is down. Only one counter is so: at first,
            one called Health or HP.'
        tells_word:
          type: boolean
          description: Whether players get a word for the health of an NPC in a fight,
            or nothing.
      required:
      - is_health
      - key
      - name
      - stops_at_zero
      - tells_word
    CounterEdit:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        stops_at_zero:
          type: boolean
        is_health:
          type: boolean
          description: 'At 0 a character is down. Only one counter is so: at first,
            one called Health or HP.'
        tells_word:
          type: boolean
          description: Whether players get a word for the health of an NPC in a fight,
            or nothing.
      additionalProperties: false
    CounterHistory:
      type: object
      properties:
        counter:
          type: string
        name:
          type: string
        start:
          type: integer
          description: Its value before the first point.
        points:
          type: array
          items:
            $ref: '#/components/schemas/CounterPoint'
          description: Oldest first.
        is_sample:
          type: boolean
          description: Past 200 changes, they are a sample, with both ends and extremes.
      required:
      - counter
      - is_sample
      - name
      - points
      - start
    CounterHistoryList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CounterHistory'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    CounterList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Counter'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    CounterName:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        stops_at_zero:
          type: boolean
        is_health:
          type: boolean
          description: 'At 0 a character is down. Only one counter is so: at first,
            one called Health or HP.'
        tells_word:
          type: boolean
          description: Whether players get a word for the health of an NPC in a fight,
            or nothing.
      required:
      - name
      additionalProperties: false
    CounterPoint:
      type: object
      properties:
        at:
          type: string
          format: date-time
        value:
          type: integer
      required:
      - at
      - value
    Deal:
      type: object
      properties:
        label:
          type: string
          description: What the chart calls the number.
        asked:
          type: integer
        selling:
          type: boolean
          description: Whether the first side sells, or buys.
        change:
          type: integer
          description: Per cent, for this outcome.
        agreed:
          type: integer
          description: The nearest whole number, a half going up.
      required:
      - agreed
      - asked
      - change
      - label
      - selling
    DiceDistribution:
      type: object
      properties:
        lowest:
          type: integer
        highest:
          type: integer
        mean:
          type: number
          format: double
        success:
          type: number
          format: double
          nullable: true
          description: The chance of meeting the target.
        success_fraction:
          type: string
          nullable: true
          description: The same, exactly.
        totals:
          type: array
          items:
            $ref: '#/components/schemas/TotalChance'
          readOnly: true
          description: Each that can come up, from the lowest.
      required:
      - highest
      - lowest
      - mean
      - success
      - success_fraction
      - totals
    DieStatistics:
      type: object
      properties:
        die:
          type: string
          description: Such as `d6`, or `dF` for Fate dice.
        faces:
          type: integer
          description: For Fate dice it is -3, as they are not d3s.
        typed:
          type: boolean
        counts:
          type: array
          items:
            type: integer
          description: For each face, from 1 up, or for Fate dice from −1.
        throws:
          type: integer
        throws_needed:
          type: integer
          description: For a verdict.
        p_value:
          type: number
          format: double
          nullable: true
          description: From a chi-square test.
        verdict:
          type: string
          description: 'One of: too_few, fair, uneven.'
      required:
      - counts
      - die
      - faces
      - p_value
      - throws
      - throws_needed
      - typed
      - verdict
    DieStatisticsList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DieStatistics'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    DiscordChannel:
      type: object
      properties:
        number:
          type: string
          description: Its id in Discord.
        name:
          type: string
        tied_at:
          type: string
          format: date-time
      required:
      - name
      - number
      - tied_at
    DiscordChannelList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/DiscordChannel'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    DiscordLink:
      type: object
      properties:
        user:
          allOf:
          - $ref: '#/components/schemas/DiscordUser'
          nullable: true
          description: Who may act for your account.
      required:
      - user
    DiscordUser:
      type: object
      properties:
        name:
          type: string
        linked_at:
          type: string
          format: date-time
      required:
      - linked_at
      - name
    Distribution:
      type: object
      properties:
        test:
          type: string
          description: Its key in a rulebook, and otherwise empty.
        free:
          type: boolean
          description: Whether these are free dice against a target.
        opposed:
          type: boolean
        tests:
          type: integer
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/OutcomeCount'
      required:
      - free
      - opposed
      - outcomes
      - test
      - tests
    DrawnNote:
      type: object
      properties:
        html:
          type: string
          description: Safe to show. Its links and pictures have the paths of the
            site’s pages.
      required:
      - html
    Editors:
      enum:
      - readers
      - author
      - gms
      type: string
      x-spec-enum-id: 5b7bc46b5ab57502
    Effect:
      type: object
      properties:
        kind:
          type: string
          description: Such as `counter` or `attitude`.
        description:
          type: string
        number:
          type: integer
          nullable: true
          description: For a GM to undo it by.
      required:
      - description
      - kind
      - number
    Entry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        character:
          type: string
          format: uuid
          description: A copy or a bare name has one for as long as it fights.
        initiative:
          type: integer
          nullable: true
        roll:
          type: string
          format: uuid
          nullable: true
          description: Its latest initiative roll.
        hidden:
          type: boolean
        down:
          type: boolean
          description: As far as you are told.
        health:
          allOf:
          - $ref: '#/components/schemas/EntryHealth'
          nullable: true
      required:
      - character
      - down
      - health
      - hidden
      - id
      - initiative
      - name
      - roll
    EntryChange:
      type: object
      properties:
        initiative:
          type: integer
          maximum: 9999
          minimum: -9999
          nullable: true
          example: null
        hidden:
          type: boolean
        before:
          type: string
          format: uuid
          nullable: true
          description: Moves it ahead of this entry. Null is last.
          example: null
      additionalProperties: false
    EntryHealth:
      type: object
      properties:
        value:
          type: integer
          nullable: true
          description: Null if you get only the word.
        maximum:
          type: integer
          nullable: true
        word:
          type: string
      required:
      - maximum
      - value
      - word
    EntryNumber:
      type: object
      properties:
        entry:
          type: string
          format: uuid
        initiative:
          type: integer
          maximum: 9999
          minimum: -9999
          nullable: true
      required:
      - entry
      - initiative
      additionalProperties: false
    Error:
      type: object
      properties:
        field:
          type: string
          nullable: true
          description: A path such as `sides.0.dice`, a query parameter or a header.
        code:
          type: string
          description: For programs. The message is for people.
        message:
          type: string
      required:
      - code
      - field
      - message
    Errors:
      type: object
      properties:
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
      required:
      - errors
    Event:
      type: object
      properties:
        id:
          type: string
          format: uuid
        event:
          type: string
        data:
          type: string
          description: JSON.
      required:
      - data
      - event
    Fight:
      type: object
      properties:
        id:
          type: string
          format: uuid
        round:
          type: integer
        turn:
          type: string
          format: uuid
          nullable: true
          description: An entry’s id, if you see any.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
      required:
      - entries
      - id
      - round
      - turn
    Figures:
      type: object
      properties:
        tally:
          $ref: '#/components/schemas/Tally'
        distributions:
          type: array
          items:
            $ref: '#/components/schemas/Distribution'
          description: One for each set of outcomes that a test can end in.
        by_session:
          type: array
          items:
            $ref: '#/components/schemas/NamedTally'
        next_sessions_before:
          type: integer
          nullable: true
        by_character:
          type: array
          items:
            $ref: '#/components/schemas/NamedTally'
          description: Unless you chose one.
        by_skill:
          type: array
          items:
            $ref: '#/components/schemas/NamedTally'
          description: If you chose a character and no skill.
      required:
      - by_character
      - by_session
      - by_skill
      - distributions
      - next_sessions_before
      - tally
    Formula:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        notation:
          type: string
        character:
          type: string
          format: uuid
          nullable: true
          description: Null for one of your own.
      required:
      - character
      - id
      - name
      - notation
    FormulaList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Formula'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    FreeOdds:
      type: object
      properties:
        notation:
          type: string
          description: In its standard spelling.
        words:
          type: string
          description: How it was read.
        label:
          type: string
        repeats:
          type: integer
        terms:
          type: array
          items:
            $ref: '#/components/schemas/Term'
          description: What each `@` name reads.
        target:
          type: integer
          nullable: true
        distribution:
          allOf:
          - $ref: '#/components/schemas/DiceDistribution'
          nullable: true
          description: Of one total. Null if it is too much work.
      required:
      - distribution
      - label
      - notation
      - repeats
      - target
      - terms
      - words
    Game:
      type: object
      properties:
        key:
          type: string
          description: Send it as a new campaign’s `system`.
        name:
          type: string
        summary:
          type: string
      required:
      - key
      - name
      - summary
    GameList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Gift:
      type: object
      properties:
        text:
          type: string
          maxLength: 200
        to_gear:
          type: boolean
          default: true
          description: Adds it to the first side’s gear.
      required:
      - text
      additionalProperties: false
    HandOver:
      type: object
      properties:
        player:
          type: string
          format: uuid
          nullable: true
      required:
      - player
      additionalProperties: false
    Health:
      type: object
      properties:
        maximum:
          type: integer
          maximum: 999999999
          minimum: 1
          nullable: true
      required:
      - maximum
      additionalProperties: false
    Helped:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Of the condition that holds it.
        character:
          type: string
          format: uuid
        name:
          type: string
        modifier:
          type: integer
      required:
      - character
      - id
      - modifier
      - name
    Highlight:
      type: object
      properties:
        title:
          type: string
          description: Such as `Closest contest`.
        remark:
          type: string
        roll:
          $ref: '#/components/schemas/Roll'
      required:
      - remark
      - roll
      - title
    Hit:
      type: object
      properties:
        kind:
          type: string
          description: '`character`, `session`, `post`, `roll`, or a note’s kind,
            such as `page`.'
        id:
          type: string
          format: uuid
        title:
          type: string
        url:
          type: string
          description: The path of its page.
        excerpt:
          type: string
        is_secret:
          type: boolean
          description: Whether a note, post or roll is not for all.
        created_at:
          type: string
          format: date-time
          nullable: true
          description: Of a post or a roll.
      required:
      - created_at
      - excerpt
      - id
      - is_secret
      - kind
      - title
      - url
    HitList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Hit'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Imported:
      type: object
      properties:
        batch:
          type: string
          format: uuid
          description: The log that brought it.
        tool:
          type: string
          description: Such as `Roll20` or `Foundry VTT`.
        name:
          type: string
          description: The speaker’s name in that tool. Narration has none.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/ToldRoll'
          description: As they were told, and never checked.
      required:
      - batch
      - name
      - rolls
      - tool
    ImportedLog:
      type: object
      properties:
        id:
          type: string
          format: uuid
        tool:
          type: string
          description: '`Roll20` or `Foundry VTT`.'
        imported_by:
          type: string
          description: The GM’s name.
        created_at:
          type: string
          format: date-time
          description: When it was imported.
        messages:
          type: integer
          description: Every figure counts only what you may read.
        rolls:
          type: integer
        first_at:
          type: string
          format: date-time
          nullable: true
        last_at:
          type: string
          format: date-time
          nullable: true
        for_gms:
          allOf:
          - $ref: '#/components/schemas/ImportedLogForGms'
          nullable: true
      required:
      - created_at
      - first_at
      - for_gms
      - id
      - imported_by
      - last_at
      - messages
      - rolls
      - tool
    ImportedLogForGms:
      type: object
      properties:
        file_name:
          type: string
        messages:
          type: integer
          description: Those that are private or hidden.
        unreadable_count:
          type: integer
        unreadable:
          type: array
          items:
            type: string
          description: Where and why, for the first 100.
      required:
      - file_name
      - messages
      - unreadable
      - unreadable_count
    ImportedLogList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ImportedLog'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ImportedSpeaker:
      type: object
      properties:
        name:
          type: string
          description: As the other tool had it.
        messages:
          type: integer
        rolls:
          type: integer
        dice:
          type: array
          items:
            $ref: '#/components/schemas/DieStatistics'
      required:
      - dice
      - messages
      - name
      - rolls
    Initiative:
      type: object
      properties:
        method:
          enum:
          - formula
          - test
          - none
          type: string
          x-spec-enum-id: 0f35e55080d1e181
        formula:
          type: string
        npc_formula:
          type: string
          description: If NPCs have another.
        picks:
          type: object
          additionalProperties:
            type: string
          description: What a test tests.
      required:
      - formula
      - method
      - npc_formula
      - picks
    InitiativeChange:
      type: object
      properties:
        method:
          enum:
          - formula
          - test
          - none
          type: string
          x-spec-enum-id: 0f35e55080d1e181
        formula:
          type: string
          maxLength: 200
        npc_formula:
          type: string
          maxLength: 200
        picks:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: A side’s traits, and a rulebook’s `test`.
      additionalProperties: false
    Invitation:
      type: object
      properties:
        id:
          type: string
          format: uuid
        code:
          type: string
        link:
          type: string
          readOnly: true
          description: The page at which a guest joins.
        role:
          $ref: '#/components/schemas/Role'
        claims:
          type: string
          format: uuid
          nullable: true
        uses:
          type: integer
        max_uses:
          type: integer
          nullable: true
        expires_at:
          type: string
          format: date-time
      required:
      - claims
      - code
      - expires_at
      - id
      - link
      - max_uses
      - role
      - uses
    InvitationList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Item:
      type: object
      properties:
        id:
          type: string
          format: uuid
        character:
          type: string
          format: uuid
          nullable: true
          description: A character, or null for the party’s stash.
        name:
          type: string
        quantity:
          type: integer
        note:
          type: string
        saved_test:
          type: string
          format: uuid
          nullable: true
        modifier:
          type: integer
        skill:
          type: string
          description: The key of the one that the modifier is for, if any.
        in_use:
          type: boolean
          description: Whether the modifier counts in rolls.
      required:
      - character
      - id
      - in_use
      - modifier
      - name
      - note
      - quantity
      - saved_test
      - skill
    ItemAdjustment:
      type: object
      properties:
        amount:
          type: integer
          maximum: 1000000
          minimum: -1000000
      required:
      - amount
      additionalProperties: false
    ItemEdit:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        quantity:
          type: integer
          maximum: 1000000
          minimum: 0
        note:
          type: string
          maxLength: 2000
        saved_test:
          type: string
          format: uuid
          nullable: true
          example: null
        modifier:
          type: integer
          maximum: 200
          minimum: -200
        skill:
          type: string
          description: By key or by name. Blank is every test.
          maxLength: 100
        in_use:
          type: boolean
          description: Only what is on a sheet and has a modifier can be.
      additionalProperties: false
    ItemList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Item'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ItemMove:
      type: object
      properties:
        to:
          type: string
          format: uuid
          nullable: true
          description: A character, or null for the party’s stash.
        quantity:
          type: integer
          maximum: 1000000
          minimum: 1
          description: Without it, all of them.
        announce:
          type: boolean
          default: true
          description: Whether a line in the log says so.
      required:
      - to
      additionalProperties: false
    JoiningEntry:
      type: object
      properties:
        character:
          type: string
          format: uuid
          nullable: true
          example: null
        name:
          type: string
          description: Without a character. `3 × Guard` makes copies, of any NPC of
            that name.
          maxLength: 100
        count:
          type: integer
          maximum: 100
          minimum: 1
          description: Makes numbered copies.
        initiative:
          type: integer
          maximum: 9999
          minimum: -9999
          nullable: true
          example: null
        hidden:
          type: boolean
        health:
          type: integer
          maximum: 999999999
          minimum: 1
          description: Of a copy or a bare name.
        roll:
          type: boolean
          default: false
          description: Roll initiative for those who are given none.
      additionalProperties: false
    KindOfTest:
      type: object
      properties:
        key:
          type: string
          description: A roll’s `test`.
        label:
          type: string
        can_be_opposed:
          type: boolean
        side_choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
        test_choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
      required:
      - can_be_opposed
      - key
      - label
      - side_choices
      - test_choices
    LineLogEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        text:
          type: string
        is_secret:
          type: boolean
        is_heading:
          type: boolean
        kind:
          type: string
          description: '`line`'
      required:
      - created_at
      - id
      - is_heading
      - is_secret
      - kind
      - text
    LinkSuggestion:
      type: object
      properties:
        label:
          type: string
        kind:
          type: string
          description: In words, such as `NPC` or `Place, GMs only`.
        insert:
          type: string
          description: What to write in a text, brackets and all.
      required:
      - insert
      - kind
      - label
    LinkSuggestionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LinkSuggestion'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ListedTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        die:
          type: string
        shared:
          type: boolean
          description: Otherwise only GMs see it.
      required:
      - die
      - id
      - name
      - shared
    ListedTableList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedTable'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ListedToken:
      type: object
      properties:
        name:
          type: string
        access:
          type: string
          readOnly: true
          description: '`read` or `write`.'
        campaign:
          type: string
          format: uuid
          nullable: true
          description: The one that it is limited to.
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        made_by:
          type: string
          format: uuid
          nullable: true
          readOnly: true
          description: The token that made it, if one did and yours may see that one.
        is_current:
          type: boolean
          readOnly: true
          description: Whether it is the one that you sent.
      required:
      - access
      - campaign
      - created_at
      - id
      - is_current
      - made_by
      - name
    ListedTokenList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedToken'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Log:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    LogEntry:
      oneOf:
      - $ref: '#/components/schemas/RollLogEntry'
      - $ref: '#/components/schemas/VerdictLogEntry'
      - $ref: '#/components/schemas/ShowingLogEntry'
      - $ref: '#/components/schemas/LineLogEntry'
      - $ref: '#/components/schemas/PostLogEntry'
      discriminator:
        propertyName: kind
        mapping:
          roll: '#/components/schemas/RollLogEntry'
          verdict: '#/components/schemas/VerdictLogEntry'
          showing: '#/components/schemas/ShowingLogEntry'
          line: '#/components/schemas/LineLogEntry'
          post: '#/components/schemas/PostLogEntry'
    LogPreview:
      type: object
      properties:
        tool:
          type: string
          description: Such as `Roll20` or `Foundry VTT`.
        messages:
          type: integer
          description: Those that could be read.
        new:
          type: integer
        already_here:
          type: integer
        private:
          type: integer
          description: Those that are for GMs only.
        made_private:
          type: integer
          description: Those that players can read here, and will not after the import.
        rolls:
          type: integer
        unreadable_count:
          type: integer
        unreadable:
          type: array
          items:
            type: string
          description: 'The first 100: where each is, and why.'
        first_at:
          type: string
          format: date-time
          nullable: true
        last_at:
          type: string
          format: date-time
          nullable: true
        samples:
          type: array
          items:
            $ref: '#/components/schemas/LogSample'
        speakers:
          type: array
          items:
            $ref: '#/components/schemas/LogPreviewSpeaker'
        sessions:
          type: array
          items:
            $ref: '#/components/schemas/PastSession'
        renumbered:
          type: array
          items:
            $ref: '#/components/schemas/RenumberedSession'
          description: The campaign’s sessions that move if every suggestion is accepted.
      required:
      - already_here
      - first_at
      - last_at
      - made_private
      - messages
      - new
      - private
      - renumbered
      - rolls
      - samples
      - sessions
      - speakers
      - tool
      - unreadable
      - unreadable_count
    LogPreviewSpeaker:
      type: object
      properties:
        name:
          type: string
        said:
          type: string
          description: A line to know them by.
        messages:
          type: integer
        new:
          type: integer
        private:
          type: integer
        rolls:
          type: integer
        character:
          type: string
          format: uuid
          nullable: true
          description: The suggested match, if any.
        member:
          type: string
          format: uuid
          nullable: true
      required:
      - character
      - member
      - messages
      - name
      - new
      - private
      - rolls
      - said
    LogSample:
      type: object
      properties:
        created_at:
          type: string
          format: date-time
        speaker:
          type: string
          description: Narration has none.
        text:
          type: string
        is_emote:
          type: boolean
        is_private:
          type: boolean
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/ToldRoll'
      required:
      - created_at
      - is_emote
      - is_private
      - rolls
      - speaker
      - text
    LogStart:
      type: object
      properties:
        speakers:
          type: array
          items:
            $ref: '#/components/schemas/SpeakerMatch'
          description: Whoever is not among them is left as a name.
          maxItems: 2000
        sessions:
          type: array
          items:
            type: string
            format: date-time
          description: The `started_at` of each past session to accept.
          maxItems: 500
      additionalProperties: false
    Luck:
      type: object
      properties:
        side:
          type: integer
          maximum: 1
          minimum: 0
          default: 0
          description: Its place in `sides`.
        use:
          type: string
          description: One from the roll’s `luck_offers`.
        dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice, such as `[34]` or `[3, 5]`, in the order that
            the rules throw them. A Fate die is -1, 0 or 1. Without them, the server
            draws.
          maxItems: 500
          example: null
      required:
      - use
      additionalProperties: false
    LuckOffer:
      type: object
      properties:
        side:
          type: integer
        use:
          type: string
        label:
          type: string
        would_give:
          type: string
          nullable: true
          description: Null if it rests on hidden numbers.
      required:
      - label
      - side
      - use
      - would_give
    MadeToken:
      type: object
      properties:
        token:
          $ref: '#/components/schemas/ListedToken'
        secret:
          type: string
          nullable: true
          description: It is shown once, so a repeat of the call gets null.
      required:
      - secret
      - token
    MakePC:
      type: object
      properties:
        player:
          type: string
          format: uuid
          nullable: true
          example: null
      additionalProperties: false
    Member:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        role:
          $ref: '#/components/schemas/Role'
        has_account:
          type: boolean
          readOnly: true
        joined_at:
          type: string
          format: date-time
      required:
      - has_account
      - id
      - joined_at
      - name
      - role
    MemberEdit:
      type: object
      properties:
        role:
          $ref: '#/components/schemas/Role'
      required:
      - role
      additionalProperties: false
    MemberList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Merge:
      type: object
      properties:
        into:
          type: string
          format: uuid
          description: A member who has an account.
      required:
      - into
      additionalProperties: false
    Modifier:
      type: object
      properties:
        label:
          type: string
          maxLength: 100
        value:
          type: integer
          maximum: 200
          minimum: -200
      required:
      - value
      additionalProperties: false
    MoneyMove:
      type: object
      properties:
        counter:
          type: string
          description: Its key.
          maxLength: 100
        to:
          type: string
          format: uuid
          nullable: true
          description: A character, or null for the party’s stash.
        amount:
          type: integer
          maximum: 999999999
          minimum: 1
        announce:
          type: boolean
          default: true
          description: Whether a line in the log says so.
      required:
      - amount
      - counter
      - to
      additionalProperties: false
    Move:
      type: object
      properties:
        reason:
          type: string
          maxLength: 200
        rolls:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 500
          minItems: 1
        session:
          type: string
          format: uuid
          nullable: true
          description: Null is between sessions.
      required:
      - rolls
      - session
      additionalProperties: false
    NamedTally:
      type: object
      properties:
        key:
          type: string
          description: A session’s or a character’s id, or a skill’s key.
        name:
          type: string
        tally:
          $ref: '#/components/schemas/Tally'
      required:
      - key
      - name
      - tally
    NewAttendance:
      type: object
      properties:
        members:
          type: array
          items:
            type: string
            format: uuid
      required:
      - members
      additionalProperties: false
    NewAward:
      type: object
      properties:
        amount:
          type: integer
          maximum: 999999999
          minimum: 1
          description: For each character, unless it is divided.
        counter:
          type: string
          description: Its key. Or give `counter_name`.
        counter_name:
          type: string
          description: In any case. If no counter has that name, one is added.
          maxLength: 100
        characters:
          type: array
          items:
            type: string
            format: uuid
          description: Some of the party. Without it, all who have not retired.
          maxItems: 2000
        divided:
          type: boolean
        reason:
          type: string
          description: Every member reads it.
          maxLength: 200
        session:
          type: string
          format: uuid
          description: One that has started. Else the live one.
      required:
      - amount
      additionalProperties: false
    NewCampaign:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        description:
          type: string
          maxLength: 100000
        rulebook:
          type: string
          description: The text of a rulebook’s file, where `system` is `rulebook`.
        system:
          enum:
          - d100
          - 2d10
          - d20
          - 2d6
          - highest-d6
          - percentile
          - fudge
          - sixes
          - challenge
          - steps
          - dice
          - d100-house
          - 2d10-house
          - rulebook
          type: string
          x-spec-enum-id: 922b2c81609b9e75
      required:
      - name
      - system
      additionalProperties: false
    NewCharacter:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        sheet:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/NewCharacterSheetEntry'
          description: 'Values by trait and column, such as `{"stealth": {"value":
            2}}`. The others stay as they are, and null resets one.'
        counters:
          type: object
          additionalProperties:
            type: integer
            maximum: 999999999
            minimum: -999999999
        maximums:
          type: object
          additionalProperties:
            type: integer
            maximum: 999999999
            minimum: 1
            nullable: true
          description: By counter. Null takes one away. Health that was never filled
            in starts full.
        gear:
          type: string
          maxLength: 100000
        luck_max:
          type: integer
          maximum: 3
          minimum: 1
        is_npc:
          type: boolean
          default: false
        introduced:
          type: boolean
          default: false
        player:
          type: string
          format: uuid
          nullable: true
          description: A GM may name any member. A player’s character is their own.
          example: null
      required:
      - name
      additionalProperties: false
    NewCharacterSheetEntry:
      type: object
      additionalProperties:
        oneOf:
        - type: integer
        - type: string
        - type: boolean
        nullable: true
    NewClock:
      type: object
      properties:
        tests:
          type: array
          items:
            type: string
            maxLength: 100
          description: 'Those that move it by themselves: `any`, `skill:` and a skill’s
            key, `saved:` and a saved test’s id, or `kind:` and the key of a rulebook’s
            test.'
          maxItems: 100
        rolled_by:
          enum:
          - anyone
          - party
          - npcs
          type: string
          x-spec-enum-id: b35ecbcb7881cd5c
        worth:
          type: object
          additionalProperties:
            type: integer
            maximum: 1000
            minimum: -1000
          description: Segments by outcome, where not the usual.
        name:
          type: string
          maxLength: 100
        size:
          type: integer
          maximum: 1000
          minimum: 1
        filled:
          type: integer
          maximum: 1000
          minimum: 0
        shape:
          enum:
          - ring
          - bar
          type: string
          x-spec-enum-id: 94dd0ad05009e1f2
        fills_with:
          enum:
          - success
          - trouble
          type: string
          x-spec-enum-id: b2404902c1a1b23c
        secret:
          type: boolean
      required:
      - name
      additionalProperties: false
    NewColumn:
      type: object
      properties:
        column:
          type: integer
          description: From the preview’s `unknown_columns`.
        add_as:
          enum:
          - counter
          - skill
          type: string
          x-spec-enum-id: 775ba93d5fb2b754
        uses:
          type: array
          items:
            type: string
          description: 'For a skill: the keys of the traits that it is usually rolled
            with.'
      required:
      - add_as
      - column
      additionalProperties: false
    NewCondition:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        modifier:
          type: integer
          maximum: 200
          minimum: -200
          nullable: true
          default: 0
          example: null
        rounds:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          example: null
        lasts:
          enum:
          - rounds
          - scene
          - removed
          type: string
          x-spec-enum-id: dfbdeee960679c6f
          description: Without this or `rounds`, a character’s lasts until it is removed,
            and the scene’s for the scene.
        skills:
          type: array
          items:
            type: string
            maxLength: 100
          description: By key or by name. Without any, the modifier counts in every
            test.
          maxItems: 200
        secret:
          type: boolean
          description: 'For an NPC’s: only GMs know.'
      required:
      - name
      additionalProperties: false
    NewEntry:
      type: object
      properties:
        character:
          type: string
          format: uuid
          nullable: true
          example: null
        name:
          type: string
          description: Without a character. `3 × Guard` makes copies, of any NPC of
            that name.
          maxLength: 100
        count:
          type: integer
          maximum: 100
          minimum: 1
          description: Makes numbered copies.
        initiative:
          type: integer
          maximum: 9999
          minimum: -9999
          nullable: true
          example: null
        hidden:
          type: boolean
        health:
          type: integer
          maximum: 999999999
          minimum: 1
          description: Of a copy or a bare name.
      additionalProperties: false
    NewFight:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/NewEntry'
          maxItems: 100
        roll:
          type: boolean
          default: false
          description: Roll initiative for those who are given none.
      required:
      - entries
      additionalProperties: false
    NewFormula:
      type: object
      properties:
        notation:
          type: string
          description: Such as `2d6+3`, `4d6kh3` or `1d20+@Agility vs 15`.
        character:
          type: string
          format: uuid
          nullable: true
          example: null
        name:
          type: string
          maxLength: 100
      required:
      - name
      - notation
      additionalProperties: false
    NewFreeRoll:
      type: object
      properties:
        notation:
          type: string
          description: Such as `2d6+3`, `4d6kh3` or `1d20+@Agility vs 15`.
        character:
          type: string
          format: uuid
          nullable: true
          example: null
        label:
          type: string
          maxLength: 200
        audience:
          allOf:
          - $ref: '#/components/schemas/Audience'
          default: everyone
        dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice, such as `[34]` or `[3, 5]`, in the order that
            the rules throw them. A Fate die is -1, 0 or 1. Without them, the server
            draws.
          maxItems: 500
          example: null
      required:
      - notation
      additionalProperties: false
    NewGroupRoll:
      type: object
      properties:
        against:
          type: string
          format: uuid
          nullable: true
          description: The NPC whose trait or attitude sets the DL.
          example: null
        test:
          oneOf:
          - type: string
          - type: integer
          description: Which of a rulebook’s `tests`. A new roll takes the first.
        options:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: 'The test’s choices, each a number or an option’s name: see
            `test_choices` in the campaign’s rules. A side’s choice here is for each
            side, or the first of a contest.'
        label:
          type: string
          maxLength: 200
        audience:
          allOf:
          - $ref: '#/components/schemas/Audience'
          default: everyone
        saved_test:
          type: string
          format: uuid
          nullable: true
          description: Or a trick.
          example: null
        price:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: For a saved test whose chart scales one, such as Haggle.
          example: null
        selling:
          type: boolean
          description: Or else the roller is buying.
        target:
          type: string
          format: uuid
          nullable: true
          description: Any character. It is also the opponent of a lone side whose
            saved test is opposed, and the NPC that a test reads if `against` names
            none.
          example: null
        sides:
          type: array
          items:
            $ref: '#/components/schemas/NewSide'
          maxItems: 200
          minItems: 1
        opposed:
          type: boolean
          description: Whether the first side faces each of the others, or each rolls
            for itself.
        verdict:
          allOf:
          - $ref: '#/components/schemas/VerdictRule'
          description: Ends a test that is not opposed in one verdict, which its request
            then has.
        reading:
          oneOf:
          - type: string
          - type: integer
          description: 'In d100: Reading (`graded`, `pass_or_fail`).'
        difficulty:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Difficulty (`easy`, `moderate`, `hard`, `severe`,
            `extreme`).'
        shift:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Shift the DL (`-4`, `-3`, `-2`, `-1`, `0`, `1`, `2`,
            `3`, `4`).'
        trait:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: NPC’s trait as DL (`wits`, `fort`, `security`).'
        social:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Social (`yes`).'
        trick:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Improvised trick (any text).'
      required:
      - opposed
      - sides
      additionalProperties: false
    NewHelp:
      type: object
      properties:
        character:
          type: string
          format: uuid
          description: Who is helped.
        modifier:
          type: integer
          maximum: 200
          minimum: 1
          description: Usually +10 in d100, and else +1.
      required:
      - character
      additionalProperties: false
    NewInvitation:
      type: object
      properties:
        role:
          allOf:
          - $ref: '#/components/schemas/Role'
          default: player
        days:
          type: integer
          maximum: 365
          minimum: 1
        max_uses:
          type: integer
          maximum: 200
          minimum: 1
          nullable: true
          example: null
        claims:
          type: string
          format: uuid
          nullable: true
          description: A member without an account, whose place and role the guest
            takes.
          example: null
      additionalProperties: false
    NewItem:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        quantity:
          type: integer
          maximum: 1000000
          minimum: 1
          default: 1
        note:
          type: string
          maxLength: 2000
        saved_test:
          type: string
          format: uuid
          nullable: true
          example: null
        modifier:
          type: integer
          maximum: 200
          minimum: -200
        skill:
          type: string
          description: By key or by name. Blank is every test.
          maxLength: 100
        in_use:
          type: boolean
          description: Only what is on a sheet and has a modifier can be.
      required:
      - name
      additionalProperties: false
    NewPage:
      type: object
      properties:
        readers:
          type: array
          items:
            type: string
            format: uuid
          description: Members who alone read it, with the GMs (GM). Emptying this
            leaves the page for GMs, unless `for_gms` is false in the same call.
          maxItems: 200
        editors:
          allOf:
          - $ref: '#/components/schemas/Editors'
          description: Who may edit it (its author, or a GM).
        category:
          type: string
          description: What it is about, such as `Place`.
          maxLength: 40
        tags:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 20
        title:
          type: string
          maxLength: 100
        body:
          type: string
          description: At most 100,000 characters, unless the note has more already.
          maxLength: 220000
        for_gms:
          type: boolean
          default: false
      required:
      - title
      additionalProperties: false
    NewPoll:
      type: object
      properties:
        title:
          type: string
          maxLength: 100
        dates:
          type: array
          items:
            anyOf:
            - type: string
              format: date
            - type: string
              format: date-time
          description: A date alone is a whole day. A time is in UTC, unless it has
            an offset.
          maxItems: 40
      required:
      - dates
      additionalProperties: false
    NewPollAnswer:
      type: object
      properties:
        option:
          type: string
          format: uuid
        can_come:
          allOf:
          - $ref: '#/components/schemas/NewPollAnswerCanCome'
          description: Null takes your answer back.
          nullable: true
      required:
      - can_come
      - option
      additionalProperties: false
    NewPollAnswerCanCome:
      enum:
      - 'yes'
      - if_need_be
      - 'no'
      type: string
      x-spec-enum-id: 873e513045ce8b87
    NewPollAnswers:
      type: object
      properties:
        answers:
          type: array
          items:
            $ref: '#/components/schemas/NewPollAnswer'
          maxItems: 40
      required:
      - answers
      additionalProperties: false
    NewPost:
      type: object
      properties:
        text:
          type: string
          description: 'As typed in the box: `/me`, `/r`, `/w`, `@` and `[[…]]`.'
          maxLength: 20000
        character:
          type: string
          format: uuid
          nullable: true
          description: Whom to speak as. An open post introduces a secret NPC.
          example: null
        narrator:
          type: boolean
          description: Speak as the narrator (GM).
        to:
          type: array
          items:
            type: string
            format: uuid
          nullable: true
          description: Whisper to these members and the GMs. An empty list is the
            GMs alone.
          maxItems: 200
          example: null
      required:
      - text
      additionalProperties: false
    NewReply:
      type: object
      properties:
        answer:
          enum:
          - 'yes'
          - maybe
          - 'no'
          type: string
          x-spec-enum-id: eee0b186882a220d
      required:
      - answer
      additionalProperties: false
    NewRoll:
      type: object
      properties:
        against:
          type: string
          format: uuid
          nullable: true
          description: The NPC whose trait or attitude sets the DL.
          example: null
        test:
          oneOf:
          - type: string
          - type: integer
          description: Which of a rulebook’s `tests`. A new roll takes the first.
        options:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: 'The test’s choices, each a number or an option’s name: see
            `test_choices` in the campaign’s rules. A side’s choice here is for each
            side, or the first of a contest.'
        label:
          type: string
          maxLength: 200
        audience:
          allOf:
          - $ref: '#/components/schemas/Audience'
          default: everyone
        saved_test:
          type: string
          format: uuid
          nullable: true
          description: Or a trick.
          example: null
        price:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: For a saved test whose chart scales one, such as Haggle.
          example: null
        selling:
          type: boolean
          description: Or else the roller is buying.
        target:
          type: string
          format: uuid
          nullable: true
          description: Any character. It is also the opponent of a lone side whose
            saved test is opposed, and the NPC that a test reads if `against` names
            none.
          example: null
        sides:
          type: array
          items:
            $ref: '#/components/schemas/NewSide'
          description: Two are opposed.
          maxItems: 2
          minItems: 1
        reading:
          oneOf:
          - type: string
          - type: integer
          description: 'In d100: Reading (`graded`, `pass_or_fail`).'
        difficulty:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Difficulty (`easy`, `moderate`, `hard`, `severe`,
            `extreme`).'
        shift:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Shift the DL (`-4`, `-3`, `-2`, `-1`, `0`, `1`, `2`,
            `3`, `4`).'
        trait:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: NPC’s trait as DL (`wits`, `fort`, `security`).'
        social:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Social (`yes`).'
        trick:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Improvised trick (any text).'
      required:
      - sides
      additionalProperties: false
    NewRollNote:
      type: object
      properties:
        text:
          type: string
          maxLength: 2000
      required:
      - text
      additionalProperties: false
    NewSavedTest:
      type: object
      properties:
        test:
          oneOf:
          - type: string
          - type: integer
          description: In a rulebook. It is one of the `options`, so it replaces those.
        name:
          type: string
          maxLength: 100
        traits:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: As for a side of a roll.
        options:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: The choices of a roll that it fixes, such as `difficulty` or
            a rulebook's `test`.
        modifier:
          type: integer
          maximum: 200
          minimum: -200
        opposed:
          type: boolean
        chart:
          $ref: '#/components/schemas/Chart'
      required:
      - name
      - traits
      additionalProperties: false
    NewSceneModifier:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        modifier:
          type: integer
          maximum: 200
          minimum: -200
        rounds:
          type: integer
          maximum: 1000
          minimum: 1
          nullable: true
          example: null
        lasts:
          enum:
          - rounds
          - scene
          - removed
          type: string
          x-spec-enum-id: dfbdeee960679c6f
          description: Without this or `rounds`, a character’s lasts until it is removed,
            and the scene’s for the scene.
        skills:
          type: array
          items:
            type: string
            maxLength: 100
          description: By key or by name. Without any, the modifier counts in every
            test.
          maxItems: 200
      required:
      - modifier
      - name
      additionalProperties: false
    NewSide:
      type: object
      properties:
        traits:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: 'What a character tests, by key or by name, such as `{"skill":
            "Climb"}`, and its own choices in a rulebook’s test. See `side_choices`
            in the campaign’s rules.'
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
          maxItems: 20
        dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice, such as `[34]` or `[3, 5]`, in the order that
            the rules throw them. A Fate die is -1, 0 or 1. Without them, the server
            draws.
          maxItems: 500
          example: null
        amount_dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice for the saved test’s amount. The server draws
            any that it lacks.
          maxItems: 500
          example: null
        leave_out:
          type: array
          items:
            type: string
            format: uuid
          description: Ids of the conditions, scene’s modifiers or help that do not
            count this time.
          maxItems: 70
        character:
          type: string
          format: uuid
          nullable: true
          example: null
        name:
          type: string
          description: Without a character. Its modifiers are the whole bonus or target.
          maxLength: 100
      additionalProperties: false
    NewTable:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        text:
          type: string
          description: The lines as pasted. A row may hold dice, and `[[another table’s
            name or id]]`.
          maxLength: 200000
        die:
          type: string
          description: Such as `2d6`. Blank follows the rows.
        shared:
          type: boolean
      required:
      - name
      - text
      additionalProperties: false
    NewThread:
      type: object
      properties:
        text:
          type: string
          maxLength: 500
        shared:
          type: boolean
          description: With those who see the roll’s outcome. Otherwise it is for
            GMs.
      required:
      - text
      additionalProperties: false
    NewToken:
      type: object
      properties:
        name:
          type: string
          description: What it is for.
          maxLength: 100
        access:
          enum:
          - read
          - write
          type: string
          x-spec-enum-id: c12e0c16cb7f8c8f
          default: write
        campaign:
          type: string
          format: uuid
          nullable: true
          description: The one to limit it to, or null for all. Left out, it is as
            your token’s.
          example: null
      required:
      - name
      additionalProperties: false
    NewTrait:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        uses:
          type: array
          items:
            type: string
          description: The keys of the traits that it is usually rolled with.
        kind:
          type: string
          description: The key of one of the rules’ `trait_kinds`.
      required:
      - kind
      - name
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        posts_rolls:
          type: boolean
        posts_requests:
          type: boolean
          description: Requests that wait for a player.
        posts_reminders:
          type: boolean
          description: A reminder the day before a session.
        posts_story:
          type: boolean
          description: What people write in the log, except whispers.
        address:
          type: string
          description: As Discord gives it. It is never given back.
      required:
      - address
      additionalProperties: false
    NextTurn:
      type: object
      properties:
        from:
          type: string
          format: uuid
          description: The entry that has the turn.
        round:
          type: integer
          description: If given, the turn must be this round’s.
        to:
          type: string
          format: uuid
          description: Who goes next. A player chooses only where there are no numbers.
      required:
      - from
      additionalProperties: false
    NotationInput:
      type: object
      properties:
        notation:
          type: string
          description: Such as `2d6+3`, `4d6kh3` or `1d20+@Agility vs 15`.
        character:
          type: string
          format: uuid
          nullable: true
          example: null
      required:
      - notation
      additionalProperties: false
    Note:
      type: object
      properties:
        id:
          type: string
          format: uuid
          nullable: true
          description: Null until someone has written it.
        kind:
          type: string
          description: '`page`, `recap`, `preparation`, `background` or `gm_notes`.'
        session:
          type: string
          format: uuid
          nullable: true
        character:
          type: string
          format: uuid
          nullable: true
        for_gms:
          type: boolean
        readers:
          type: array
          items:
            type: string
            format: uuid
          description: With any, the page is for these members and the GMs, and `for_gms`
            is false.
        author:
          type: string
          format: uuid
          nullable: true
          description: Of a page.
        editors:
          type: string
          description: 'Of a page: `readers`, `author` or `gms`.'
        title:
          type: string
        category:
          type: string
          description: What a page is about, such as `Place`.
        tags:
          type: array
          items:
            type: string
        body:
          type: string
          description: 'Markdown, as it was typed. Only GMs get its `::: secret` blocks.'
        revision:
          type: integer
        updated_by:
          type: string
          nullable: true
        updated_at:
          type: string
          format: date-time
          nullable: true
      required:
      - author
      - body
      - category
      - character
      - editors
      - for_gms
      - id
      - kind
      - readers
      - revision
      - session
      - tags
      - title
      - updated_at
      - updated_by
    NoteDraft:
      type: object
      properties:
        body:
          type: string
          maxLength: 100000
        as_a_player:
          type: boolean
          default: false
          description: 'For a GM: without secret blocks, or links to secret things.'
      required:
      - body
      additionalProperties: false
    NoteEdit:
      type: object
      properties:
        body:
          type: string
          description: At most 100,000 characters, unless the note has more already.
          maxLength: 220000
        revision:
          type: integer
          minimum: 0
          description: The one that you started from. If someone has saved since,
            you get a 409.
      required:
      - body
      additionalProperties: false
    NoteList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Note'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    NoteRestore:
      type: object
      properties:
        version:
          type: string
          format: uuid
        revision:
          type: integer
          minimum: 0
          description: The one that you started from. If someone has saved since,
            you get a 409.
      required:
      - version
      additionalProperties: false
    NoteVersion:
      type: object
      properties:
        id:
          type: string
          format: uuid
          nullable: true
          description: Null for the note as it now stands.
        revision:
          type: integer
        for_gms:
          type: boolean
        readers:
          type: array
          items:
            type: string
            format: uuid
          description: With any, only these members and the GMs read this version.
        title:
          type: string
        body:
          type: string
        updated_by:
          type: string
        updated_at:
          type: string
          format: date-time
      required:
      - body
      - for_gms
      - id
      - readers
      - revision
      - title
      - updated_at
      - updated_by
    NoteVersionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/NoteVersion'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Notice:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: Such as `request` or `turn`. More may be added.
        campaign:
          type: string
          format: uuid
        subject:
          type: string
          format: uuid
          description: The id of the request, fight, post or session.
        text:
          type: string
          description: Plain text, as things stand now.
        url:
          type: string
          description: The path of the page that shows its cause.
        created_at:
          type: string
          format: date-time
        is_read:
          type: boolean
      required:
      - campaign
      - created_at
      - id
      - is_read
      - kind
      - subject
      - text
      - url
    NoticeChoices:
      type: object
      properties:
        by_browser:
          type: boolean
          description: While a tab is open in the background.
        by_email:
          type: boolean
          description: Where the site sends email and the account has an address.
        by_discord:
          type: boolean
          description: Where the campaign has a webhook and the account is linked.
      additionalProperties: false
    NoticeList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    NoticesReadInput:
      type: object
      properties:
        ids:
          type: array
          items:
            type: string
            format: uuid
          description: Without it, all of them. Those that have cleared are ignored.
          maxItems: 200
      additionalProperties: false
    Numbers:
      type: object
      properties:
        numbers:
          type: array
          items:
            $ref: '#/components/schemas/EntryNumber'
          maxItems: 100
      required:
      - numbers
      additionalProperties: false
    Odds:
      type: object
      properties:
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Working'
        difficulty_text:
          type: string
        chances:
          type: array
          items:
            $ref: '#/components/schemas/Chance'
          description: Empty if they rest on hidden numbers.
        no_odds:
          type: boolean
          description: The chances are empty because they cannot be worked out exactly,
            or the rolls before this one used up the work that one answer may take.
      required:
      - chances
      - difficulty_text
      - no_odds
      - sides
    OddsList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Odds'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    OddsQuestion:
      type: object
      properties:
        against:
          type: string
          format: uuid
          nullable: true
          description: The NPC whose trait or attitude sets the DL.
          example: null
        test:
          oneOf:
          - type: string
          - type: integer
          description: Which of a rulebook’s `tests`. A new roll takes the first.
        options:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: 'The test’s choices, each a number or an option’s name: see
            `test_choices` in the campaign’s rules. A side’s choice here is for each
            side, or the first of a contest.'
        label:
          type: string
          maxLength: 200
        audience:
          allOf:
          - $ref: '#/components/schemas/Audience'
          default: everyone
        saved_test:
          type: string
          format: uuid
          nullable: true
          description: Or a trick.
          example: null
        price:
          type: integer
          maximum: 100000000
          minimum: 0
          nullable: true
          description: For a saved test whose chart scales one, such as Haggle.
          example: null
        selling:
          type: boolean
          description: Or else the roller is buying.
        target:
          type: string
          format: uuid
          nullable: true
          description: Any character. It is also the opponent of a lone side whose
            saved test is opposed, and the NPC that a test reads if `against` names
            none.
          example: null
        sides:
          type: array
          items:
            $ref: '#/components/schemas/NewSide'
          maxItems: 200
          minItems: 1
        opposed:
          type: boolean
          description: Several sides are, unless this is false.
        verdict:
          allOf:
          - $ref: '#/components/schemas/VerdictRule'
          description: Ends a test that is not opposed in one verdict, which its request
            then has.
        reading:
          oneOf:
          - type: string
          - type: integer
          description: 'In d100: Reading (`graded`, `pass_or_fail`).'
        difficulty:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Difficulty (`easy`, `moderate`, `hard`, `severe`,
            `extreme`).'
        shift:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Shift the DL (`-4`, `-3`, `-2`, `-1`, `0`, `1`, `2`,
            `3`, `4`).'
        trait:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: NPC’s trait as DL (`wits`, `fort`, `security`).'
        social:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Social (`yes`).'
        trick:
          oneOf:
          - type: string
          - type: integer
          description: 'In 2d10: Improvised trick (any text).'
      required:
      - sides
      additionalProperties: false
    Offer:
      type: object
      properties:
        campaign_name:
          type: string
        invited_by:
          type: string
        role:
          $ref: '#/components/schemas/Role'
        claims:
          type: string
          nullable: true
          description: The name of the place that it gives you, characters and all.
        is_member:
          type: boolean
          description: If so, accepting merges that place into yours.
      required:
      - campaign_name
      - claims
      - invited_by
      - is_member
      - role
    Outcome:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        success:
          type: boolean
        text:
          type: string
        thread:
          type: string
          description: '`complication` or `benefit`, if a GM is to note one.'
        retired:
          type: boolean
          description: Only old rolls have it.
      required:
      - key
      - label
      - retired
      - success
      - text
      - thread
    OutcomeCount:
      type: object
      properties:
        outcome:
          type: string
        count:
          type: integer
        expected:
          type: number
          format: double
      required:
      - count
      - expected
      - outcome
    Outline:
      type: object
      properties:
        body:
          type: string
          description: Markdown, or nothing if there is too little to tell.
      required:
      - body
    PageEdit:
      type: object
      properties:
        body:
          type: string
          description: At most 100,000 characters, unless the note has more already.
          maxLength: 220000
        revision:
          type: integer
          minimum: 0
          description: The one that you started from. If someone has saved since,
            you get a 409.
        readers:
          type: array
          items:
            type: string
            format: uuid
          description: Members who alone read it, with the GMs (GM). Emptying this
            leaves the page for GMs, unless `for_gms` is false in the same call.
          maxItems: 200
        editors:
          allOf:
          - $ref: '#/components/schemas/Editors'
          description: Who may edit it (its author, or a GM).
        category:
          type: string
          description: What it is about, such as `Place`.
          maxLength: 40
        tags:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 20
        title:
          type: string
          maxLength: 100
        for_gms:
          type: boolean
      additionalProperties: false
    PagesOpen:
      type: object
      properties:
        pages:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 5000
        readers:
          type: array
          items:
            type: string
            format: uuid
          description: Members’ ids. Without any, the pages are for everyone.
          maxItems: 200
      required:
      - pages
      additionalProperties: false
    PagesOpened:
      type: object
      properties:
        opened:
          type: integer
      required:
      - opened
    Participant:
      type: object
      properties:
        name:
          type: string
        characters:
          type: array
          items:
            type: string
      required:
      - characters
      - name
    PastSession:
      type: object
      properties:
        started_at:
          type: string
          format: date-time
          description: Send it among `sessions` to accept this one.
        ended_at:
          type: string
          format: date-time
        messages:
          type: integer
          description: The new ones.
        number:
          type: integer
          description: If every suggestion is accepted.
        joins:
          type: string
          format: uuid
          nullable: true
          description: The session that the campaign already has at that time.
      required:
      - ended_at
      - joins
      - messages
      - number
      - started_at
    Picture:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          description: Its address in a text.
        markdown:
          type: string
          description: What shows it. A caption goes in the brackets.
        width:
          type: integer
        height:
          type: integer
        size:
          type: integer
          description: In bytes.
      required:
      - height
      - id
      - markdown
      - size
      - url
      - width
    PictureList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Picture'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    PictureRoom:
      type: object
      properties:
        pictures:
          type: integer
          description: How many the campaign holds.
        taken:
          type: integer
          description: In bytes.
        most:
          type: integer
          description: In bytes.
      required:
      - most
      - pictures
      - taken
    Poll:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        created_at:
          type: string
          format: date-time
        closed_at:
          type: string
          format: date-time
          nullable: true
        session:
          type: string
          format: uuid
          nullable: true
          description: The one last planned from it.
        best:
          type: string
          format: uuid
          nullable: true
          description: An option.
        options:
          type: array
          items:
            $ref: '#/components/schemas/PollOption'
      required:
      - best
      - closed_at
      - created_at
      - id
      - options
      - session
      - title
    PollAnswer:
      type: object
      properties:
        member:
          type: string
          format: uuid
        can_come:
          enum:
          - 'yes'
          - if_need_be
          - 'no'
          type: string
          x-spec-enum-id: 873e513045ce8b87
      required:
      - can_come
      - member
    PollChoice:
      type: object
      properties:
        option:
          type: string
          format: uuid
          description: Without it, the best.
      additionalProperties: false
    PollEdit:
      type: object
      properties:
        title:
          type: string
          maxLength: 100
        add:
          type: array
          items:
            anyOf:
            - type: string
              format: date
            - type: string
              format: date-time
          description: A date alone is a whole day. A time is in UTC, unless it has
            an offset.
          maxItems: 40
        remove:
          type: array
          items:
            type: string
            format: uuid
          description: Options, which go with their answers.
          maxItems: 40
      additionalProperties: false
    PollList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Poll'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    PollOption:
      type: object
      properties:
        id:
          type: string
          format: uuid
        starts_at:
          type: string
          format: date-time
          nullable: true
        day:
          type: string
          format: date
          nullable: true
          description: A whole day.
        is_past:
          type: boolean
        answers:
          type: array
          items:
            $ref: '#/components/schemas/PollAnswer'
          readOnly: true
      required:
      - answers
      - day
      - id
      - is_past
      - starts_at
    Post:
      type: object
      properties:
        id:
          type: string
          format: uuid
        page:
          type: string
          description: The path that opens the log at it.
        created_at:
          type: string
          format: date-time
        session:
          type: string
          format: uuid
          nullable: true
        scene:
          type: string
        author:
          type: string
          format: uuid
          nullable: true
          description: Null if it is imported.
        author_name:
          type: string
          nullable: true
        imported:
          allOf:
          - $ref: '#/components/schemas/Imported'
          nullable: true
          description: Null unless it is from another tool.
        voice:
          enum:
          - self
          - character
          - narrator
          type: string
          x-spec-enum-id: 4d25cad762823513
        speaker:
          type: string
          description: A character’s name is the one that it had then.
        character:
          type: string
          format: uuid
          nullable: true
          description: Null too for an NPC you do not know.
        text:
          type: string
          description: Markdown without its command, or plain text if it is imported.
            Only GMs get that of a withdrawn or hidden post.
        is_emote:
          type: boolean
        is_whisper:
          type: boolean
        to:
          type: array
          items:
            type: string
            format: uuid
          nullable: true
          readOnly: true
          description: A whisper’s listeners. Null if it is open.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/Roll'
          description: Those of its `[[dice]]` that you may see.
        edited_at:
          type: string
          format: date-time
          nullable: true
        is_withdrawn:
          type: boolean
        is_hidden:
          type: boolean
      required:
      - author
      - author_name
      - character
      - created_at
      - edited_at
      - id
      - imported
      - is_emote
      - is_hidden
      - is_whisper
      - is_withdrawn
      - page
      - rolls
      - scene
      - session
      - speaker
      - text
      - to
      - voice
    PostEdit:
      type: object
      properties:
        text:
          type: string
          maxLength: 20000
        character:
          type: string
          format: uuid
          nullable: true
          description: Another speaker, unless it has rolled. Null leaves it as it
            is.
          example: null
        to:
          type: array
          items:
            type: string
            format: uuid
          nullable: true
          description: Other listeners, unless it has rolled. Null leaves it as it
            is.
          maxItems: 200
          example: null
      additionalProperties: false
    PostList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Post'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    PostLogEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        page:
          type: string
          description: The path that opens the log at it.
        created_at:
          type: string
          format: date-time
        session:
          type: string
          format: uuid
          nullable: true
        scene:
          type: string
        author:
          type: string
          format: uuid
          nullable: true
          description: Null if it is imported.
        author_name:
          type: string
          nullable: true
        imported:
          allOf:
          - $ref: '#/components/schemas/Imported'
          nullable: true
          description: Null unless it is from another tool.
        voice:
          enum:
          - self
          - character
          - narrator
          type: string
          x-spec-enum-id: 4d25cad762823513
        speaker:
          type: string
          description: A character’s name is the one that it had then.
        character:
          type: string
          format: uuid
          nullable: true
          description: Null too for an NPC you do not know.
        text:
          type: string
          description: Markdown without its command, or plain text if it is imported.
            Only GMs get that of a withdrawn or hidden post.
        is_emote:
          type: boolean
        is_whisper:
          type: boolean
        to:
          type: array
          items:
            type: string
            format: uuid
          nullable: true
          readOnly: true
          description: A whisper’s listeners. Null if it is open.
        rolls:
          type: array
          items:
            $ref: '#/components/schemas/Roll'
          description: Those of its `[[dice]]` that you may see.
        edited_at:
          type: string
          format: date-time
          nullable: true
        is_withdrawn:
          type: boolean
        is_hidden:
          type: boolean
        kind:
          type: string
          description: '`post`'
      required:
      - author
      - author_name
      - character
      - created_at
      - edited_at
      - id
      - imported
      - is_emote
      - is_hidden
      - is_whisper
      - is_withdrawn
      - kind
      - page
      - rolls
      - scene
      - session
      - speaker
      - text
      - to
      - voice
    PostVersion:
      type: object
      properties:
        id:
          type: string
          format: uuid
        text:
          type: string
        replaced_at:
          type: string
          format: date-time
      required:
      - id
      - replaced_at
      - text
    PostVersionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PostVersion'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Posting:
      enum:
      - everyone
      - players
      - nobody
      type: string
      x-spec-enum-id: 1969b11146975cfd
    PriceEffect:
      type: object
      properties:
        counter:
          type: string
          description: The key of the one that holds money.
        amount:
          type: integer
          maximum: 999999999
          minimum: 0
          description: In place of `deal.agreed`.
        on_credit:
          type: boolean
          description: Lets a buyer go below 0. Without it, that is a 400 with the
            code `too_little`.
      required:
      - counter
      additionalProperties: false
    PublicLink:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          readOnly: true
          description: Whoever has it can read, with no account.
        title:
          type: string
        page:
          type: string
          format: uuid
          nullable: true
        session:
          type: string
          format: uuid
          nullable: true
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - page
      - session
      - title
      - url
    PublicLinkList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PublicLink'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    RandomTable:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        die:
          type: string
        shared:
          type: boolean
          description: Otherwise only GMs see it.
        text:
          type: string
          description: The rows, in a form that can be edited and sent back.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/TableRow'
      required:
      - die
      - id
      - name
      - rows
      - shared
      - text
    RangeEdit:
      type: object
      properties:
        lowest:
          type: integer
        highest:
          type: integer
      additionalProperties: false
    Ranges:
      type: object
      properties:
        ranges:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ValueRange'
      required:
      - ranges
    RangesEdit:
      type: object
      properties:
        ranges:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/RangeEdit'
          description: By kind of trait and column, as in `skill.gear`.
      required:
      - ranges
      additionalProperties: false
    Reading:
      type: object
      properties:
        to:
          type: string
          format: uuid
          description: The entry up to which all is read.
        seen:
          type: array
          items:
            type: string
            format: uuid
          description: Entries that you have looked at. Their notices count as read.
          maxItems: 200
      additionalProperties: false
    Reason:
      type: object
      properties:
        reason:
          type: string
          maxLength: 200
      additionalProperties: false
    RecentFormula:
      type: object
      properties:
        notation:
          type: string
      required:
      - notation
    RecentFormulaList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RecentFormula'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Recipient:
      type: object
      properties:
        character:
          type: string
          format: uuid
          description: Where the roll names nobody to get it.
      additionalProperties: false
    RecordSummary:
      type: object
      properties:
        totals:
          $ref: '#/components/schemas/RecordTotals'
        people:
          type: array
          items:
            $ref: '#/components/schemas/Participant'
        rolled_for:
          type: array
          items:
            type: string
          description: Characters for whom only a GM rolled.
        recap:
          $ref: '#/components/schemas/Note'
        highlights:
          type: array
          items:
            $ref: '#/components/schemas/Highlight'
      required:
      - highlights
      - people
      - recap
      - rolled_for
      - totals
    RecordTotals:
      type: object
      properties:
        rolls:
          type: integer
          description: Only `voided` counts void rolls.
        successes:
          type: integer
          description: This and `failures` leave contests out.
        failures:
          type: integer
        contests:
          type: integer
        free_dice:
          type: integer
        voided:
          type: integer
      required:
      - contests
      - failures
      - free_dice
      - rolls
      - successes
      - voided
    RenumberedSession:
      type: object
      properties:
        number:
          type: integer
        new_number:
          type: integer
      required:
      - new_number
      - number
    Reply:
      type: object
      properties:
        member:
          type: string
          format: uuid
        answer:
          enum:
          - 'yes'
          - maybe
          - 'no'
          type: string
          x-spec-enum-id: eee0b186882a220d
      required:
      - answer
      - member
    ReplyList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Reply'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    RequestSide:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        character:
          type: string
          format: uuid
          nullable: true
        title:
          type: string
        answered:
          type: boolean
        can_answer:
          type: boolean
        asks_you:
          type: boolean
          description: It is your own, and not just one that a GM may answer.
        odds:
          allOf:
          - $ref: '#/components/schemas/Odds'
          nullable: true
          description: When it asks you.
      required:
      - answered
      - asks_you
      - can_answer
      - character
      - id
      - name
      - odds
      - title
    Reroll:
      type: object
      properties:
        side:
          type: integer
          maximum: 1
          minimum: 0
          default: 0
          description: Its place in `sides`.
        reason:
          type: string
          maxLength: 200
        dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice, such as `[34]` or `[3, 5]`, in the order that
            the rules throw them. A Fate die is -1, 0 or 1. Without them, the server
            draws.
          maxItems: 500
          example: null
        amount_dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical ones. Without them, an amount keeps its dice.
          maxItems: 500
          example: null
      additionalProperties: false
    Rivalry:
      type: object
      properties:
        first:
          $ref: '#/components/schemas/Contender'
        second:
          $ref: '#/components/schemas/Contender'
        contests:
          type: integer
        won:
          type: integer
          description: By the first.
        drawn:
          type: integer
        lost:
          type: integer
      required:
      - contests
      - drawn
      - first
      - lost
      - second
      - won
    Role:
      enum:
      - gm
      - player
      - spectator
      type: string
      x-spec-enum-id: 67645d1a53680c1c
    Roll:
      type: object
      properties:
        id:
          type: string
          format: uuid
        campaign:
          type: string
          format: uuid
        session:
          type: string
          format: uuid
          nullable: true
        page:
          type: string
          description: The path of its page on the site.
        created_at:
          type: string
          format: date-time
        author:
          type: string
        audience:
          $ref: '#/components/schemas/Audience'
        shown:
          type: string
          readOnly: true
          description: 'How much you see: `all`, the `outcome` without the GM’s numbers,
            or only your own `attempt`. What is hidden is null or empty.'
        label:
          type: string
        title:
          type: string
          description: The label, or else the trick or what was tested.
        trick:
          type: string
          description: The name of the trick or saved test.
        scene:
          type: string
        against:
          type: string
          description: The NPC’s name.
        target:
          type: string
          format: uuid
          nullable: true
          description: The character that it was aimed at.
        target_name:
          type: string
        test:
          type: string
          description: Its key in a rulebook, and otherwise empty.
        test_label:
          type: string
        options:
          type: object
          additionalProperties:
            type: string
          description: The test’s choices as they were settled, such as the `difficulty`
            after shifts.
        difficulty_text:
          type: string
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Side'
          description: The outcome is the first side’s.
        outcome:
          type: string
          nullable: true
          description: Free dice have none without a target.
        outcome_label:
          type: string
          nullable: true
        success:
          type: boolean
          nullable: true
        text:
          type: string
          description: What the chart says for this outcome, or a random table’s row.
        margin:
          type: integer
          nullable: true
        verdict:
          type: string
          description: What decided it, where the numbers do not say.
        amount:
          type: integer
          nullable: true
        amount_label:
          type: string
        deal:
          allOf:
          - $ref: '#/components/schemas/Deal'
          nullable: true
          description: What became of its `price`.
        amount_roll:
          allOf:
          - $ref: '#/components/schemas/AmountRoll'
          nullable: true
          description: Where a formula gave the amount.
        voided:
          type: boolean
        ruled:
          type: boolean
          description: Whether a GM chose the outcome.
        is_reroll:
          type: boolean
        replaces:
          type: string
          format: uuid
          nullable: true
          description: The roll that this is a reroll of, unless that one is hidden
            from you.
        request:
          type: string
          format: uuid
          nullable: true
          description: 'For GMs: the request that it answers, or that holds a group’s
            rolls together.'
        imported:
          type: boolean
        revision:
          type: integer
          description: The number of amendments.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/RollNote'
        hidden_notes:
          type: array
          items:
            $ref: '#/components/schemas/RollNote'
          description: 'Those that a GM has hidden: all for a GM, and for others their
            own.'
        stars:
          type: integer
        starred:
          type: boolean
          description: By you.
        effects:
          type: array
          items:
            type: string
          description: What was applied from it. Most is for GMs.
        applied:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
          description: The same, each with its kind and number.
        luck_offers:
          type: array
          items:
            $ref: '#/components/schemas/LuckOffer'
      required:
      - against
      - amount
      - amount_label
      - amount_roll
      - applied
      - audience
      - author
      - campaign
      - created_at
      - deal
      - difficulty_text
      - effects
      - hidden_notes
      - id
      - imported
      - is_reroll
      - label
      - luck_offers
      - margin
      - notes
      - options
      - outcome
      - outcome_label
      - page
      - replaces
      - request
      - revision
      - ruled
      - scene
      - session
      - shown
      - sides
      - starred
      - stars
      - success
      - target
      - target_name
      - test
      - test_label
      - text
      - title
      - trick
      - verdict
      - voided
    RollList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    RollLogEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        campaign:
          type: string
          format: uuid
        session:
          type: string
          format: uuid
          nullable: true
        page:
          type: string
          description: The path of its page on the site.
        created_at:
          type: string
          format: date-time
        author:
          type: string
        audience:
          $ref: '#/components/schemas/Audience'
        shown:
          type: string
          readOnly: true
          description: 'How much you see: `all`, the `outcome` without the GM’s numbers,
            or only your own `attempt`. What is hidden is null or empty.'
        label:
          type: string
        title:
          type: string
          description: The label, or else the trick or what was tested.
        trick:
          type: string
          description: The name of the trick or saved test.
        scene:
          type: string
        against:
          type: string
          description: The NPC’s name.
        target:
          type: string
          format: uuid
          nullable: true
          description: The character that it was aimed at.
        target_name:
          type: string
        test:
          type: string
          description: Its key in a rulebook, and otherwise empty.
        test_label:
          type: string
        options:
          type: object
          additionalProperties:
            type: string
          description: The test’s choices as they were settled, such as the `difficulty`
            after shifts.
        difficulty_text:
          type: string
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Side'
          description: The outcome is the first side’s.
        outcome:
          type: string
          nullable: true
          description: Free dice have none without a target.
        outcome_label:
          type: string
          nullable: true
        success:
          type: boolean
          nullable: true
        text:
          type: string
          description: What the chart says for this outcome, or a random table’s row.
        margin:
          type: integer
          nullable: true
        verdict:
          type: string
          description: What decided it, where the numbers do not say.
        amount:
          type: integer
          nullable: true
        amount_label:
          type: string
        deal:
          allOf:
          - $ref: '#/components/schemas/Deal'
          nullable: true
          description: What became of its `price`.
        amount_roll:
          allOf:
          - $ref: '#/components/schemas/AmountRoll'
          nullable: true
          description: Where a formula gave the amount.
        voided:
          type: boolean
        ruled:
          type: boolean
          description: Whether a GM chose the outcome.
        is_reroll:
          type: boolean
        replaces:
          type: string
          format: uuid
          nullable: true
          description: The roll that this is a reroll of, unless that one is hidden
            from you.
        request:
          type: string
          format: uuid
          nullable: true
          description: 'For GMs: the request that it answers, or that holds a group’s
            rolls together.'
        imported:
          type: boolean
        revision:
          type: integer
          description: The number of amendments.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/RollNote'
        hidden_notes:
          type: array
          items:
            $ref: '#/components/schemas/RollNote'
          description: 'Those that a GM has hidden: all for a GM, and for others their
            own.'
        stars:
          type: integer
        starred:
          type: boolean
          description: By you.
        effects:
          type: array
          items:
            type: string
          description: What was applied from it. Most is for GMs.
        applied:
          type: array
          items:
            $ref: '#/components/schemas/Effect'
          description: The same, each with its kind and number.
        luck_offers:
          type: array
          items:
            $ref: '#/components/schemas/LuckOffer'
        kind:
          type: string
          description: '`roll`'
      required:
      - against
      - amount
      - amount_label
      - amount_roll
      - applied
      - audience
      - author
      - campaign
      - created_at
      - deal
      - difficulty_text
      - effects
      - hidden_notes
      - id
      - imported
      - is_reroll
      - kind
      - label
      - luck_offers
      - margin
      - notes
      - options
      - outcome
      - outcome_label
      - page
      - replaces
      - request
      - revision
      - ruled
      - scene
      - session
      - shown
      - sides
      - starred
      - stars
      - success
      - target
      - target_name
      - test
      - test_label
      - text
      - title
      - trick
      - verdict
      - voided
    RollNote:
      type: object
      properties:
        id:
          type: string
          format: uuid
        author:
          type: string
        created_at:
          type: string
          format: date-time
        text:
          type: string
      required:
      - author
      - created_at
      - id
      - text
    RollNoteChoice:
      type: object
      properties:
        all_by_author:
          type: boolean
          description: With every other note that its author wrote on this roll.
      additionalProperties: false
    RollRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        campaign:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        author:
          type: string
        title:
          type: string
        audience:
          $ref: '#/components/schemas/Audience'
        opposed:
          type: boolean
        price:
          type: integer
          nullable: true
        selling:
          type: boolean
        target:
          type: string
          format: uuid
          nullable: true
        target_name:
          type: string
        open:
          type: boolean
        cancelled:
          type: boolean
        can_cancel:
          type: boolean
        sides:
          type: array
          items:
            $ref: '#/components/schemas/RequestSide'
        verdict_rule:
          type: string
          nullable: true
          description: As `verdict` was asked for.
        verdict:
          allOf:
          - $ref: '#/components/schemas/Verdict'
          nullable: true
          description: Once nobody is awaited, and if you see enough of every roll.
      required:
      - audience
      - author
      - campaign
      - can_cancel
      - cancelled
      - created_at
      - id
      - open
      - opposed
      - price
      - selling
      - sides
      - target
      - target_name
      - title
      - verdict
      - verdict_rule
    RollRequestList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RollRequest'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Rulebook:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Of this version.
        version:
          type: integer
        text:
          type: string
          description: The TOML file.
        author:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - author
      - created_at
      - id
      - text
      - version
    RulebookDraft:
      type: object
      properties:
        text:
          type: string
          description: The whole file, up to 64 KB.
      required:
      - text
      additionalProperties: false
    RulebookEdit:
      type: object
      properties:
        text:
          type: string
          description: The whole file, up to 64 KB.
        version:
          type: integer
          description: The version that you read. If there is a newer one, the answer
            is a 409.
      required:
      - text
      - version
      additionalProperties: false
    RulebookList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rulebook'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    RulebookPreview:
      type: object
      properties:
        changes:
          type: array
          items:
            type: string
          description: From the version in play, in words.
      required:
      - changes
    Rules:
      type: object
      properties:
        system:
          type: string
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/Outcome'
          description: The best first.
        side_choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
          description: What goes in a side’s `traits`.
        test_choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
          description: What goes in a roll’s `options`.
        trait_kinds:
          type: array
          items:
            $ref: '#/components/schemas/TraitKind'
        tests:
          type: array
          items:
            $ref: '#/components/schemas/KindOfTest'
          description: A rulebook’s. The choices above are those of the first.
        version:
          type: integer
          description: Of the rules that new rolls follow.
        luck_name:
          type: string
          description: What this game calls Luck.
      required:
      - luck_name
      - outcomes
      - side_choices
      - system
      - test_choices
      - tests
      - trait_kinds
      - version
    Ruling:
      type: object
      properties:
        reason:
          type: string
          maxLength: 200
        outcome:
          type: string
          nullable: true
          description: Null lets the dice stand again.
      required:
      - outcome
      additionalProperties: false
    SavedRulebook:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Of this version.
        version:
          type: integer
        text:
          type: string
        author:
          type: string
        created_at:
          type: string
          format: date-time
        notices:
          type: array
          items:
            type: string
          description: What it did to the lists, and the sheets, saved tests and open
            requests that no longer fit.
      required:
      - author
      - created_at
      - id
      - notices
      - text
      - version
    SavedTest:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        title:
          type: string
          description: Such as `Persuade (Haggle)`.
        traits:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: As for a side of a roll.
        options:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: The choices of a roll that it fixes, such as `difficulty` or
            a rulebook's `test`.
        modifier:
          type: integer
        opposed:
          type: boolean
        chart:
          $ref: '#/components/schemas/Chart'
        pinned:
          type: boolean
          description: By you.
        faults:
          type: array
          items:
            type: string
          readOnly: true
          description: What it relies on that the rulebook has since lost.
      required:
      - chart
      - faults
      - id
      - modifier
      - name
      - opposed
      - options
      - pinned
      - title
      - traits
    SavedTestEdit:
      type: object
      properties:
        test:
          oneOf:
          - type: string
          - type: integer
          description: In a rulebook. It is one of the `options`, so it replaces those.
        name:
          type: string
          maxLength: 100
        traits:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: As for a side of a roll.
        options:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: The choices of a roll that it fixes, such as `difficulty` or
            a rulebook's `test`.
        modifier:
          type: integer
          maximum: 200
          minimum: -200
        opposed:
          type: boolean
        chart:
          $ref: '#/components/schemas/Chart'
      additionalProperties: false
    SavedTestList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SavedTest'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Scene:
      type: object
      properties:
        scene:
          type: string
          maxLength: 200
      required:
      - scene
      additionalProperties: false
    SceneHeading:
      type: object
      properties:
        above:
          type: string
          format: uuid
          description: The `id` of the entry that opens the scene.
        title:
          type: string
      required:
      - above
      - title
    SecretBlock:
      type: object
      properties:
        key:
          type: string
          description: It holds for as long as the block is not edited.
        text:
          type: string
          description: Markdown.
      required:
      - key
      - text
    SecretBlockList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SecretBlock'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    SecretReveal:
      type: object
      properties:
        key:
          type: string
          maxLength: 32
      required:
      - key
      additionalProperties: false
    Session:
      type: object
      properties:
        id:
          type: string
          format: uuid
        number:
          type: integer
          nullable: true
          description: Given when it starts.
        title:
          type: string
        planned_for:
          type: string
          format: date-time
          nullable: true
        planned_day:
          type: string
          format: date
          nullable: true
          description: Of a whole day. `planned_for` is then its noon for the GM.
        started_at:
          type: string
          format: date-time
          nullable: true
        ended_at:
          type: string
          format: date-time
          nullable: true
        cancelled_at:
          type: string
          format: date-time
          nullable: true
      required:
      - cancelled_at
      - ended_at
      - id
      - number
      - planned_day
      - planned_for
      - started_at
      - title
    SessionEdit:
      type: object
      properties:
        title:
          type: string
          maxLength: 100
        planned_for:
          type: string
          format: date-time
        planned_day:
          type: string
          format: date
          nullable: true
          description: Moves it to a whole day.
          example: null
      additionalProperties: false
    SessionList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Session'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    SessionPlan:
      type: object
      properties:
        title:
          type: string
          maxLength: 100
        planned_for:
          type: string
          format: date-time
          description: In UTC, unless it has an offset.
        count:
          type: integer
          maximum: 52
          minimum: 1
          default: 1
        weeks_apart:
          enum:
          - 1
          - 2
          type: integer
          x-spec-enum-id: 6da768d788e8e4dc
          default: 1
      required:
      - planned_for
      additionalProperties: false
    SessionRecord:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
        next:
          type: string
          format: uri
          nullable: true
        session:
          $ref: '#/components/schemas/Session'
        summary:
          allOf:
          - $ref: '#/components/schemas/RecordSummary'
          nullable: true
          description: Only the first page has it.
        headings:
          type: array
          items:
            $ref: '#/components/schemas/SceneHeading'
          description: A page that begins within a scene has its heading again.
      required:
      - headings
      - next
      - results
      - session
      - summary
    SessionTitle:
      type: object
      properties:
        title:
          type: string
          maxLength: 100
      additionalProperties: false
    SheetChange:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        author:
          type: string
        label:
          type: string
        before:
          type: string
        after:
          type: string
        counter:
          type: string
          description: The key of the counter that moved, or empty.
        cause:
          allOf:
          - $ref: '#/components/schemas/Cause'
          nullable: true
        session:
          type: string
          format: uuid
          nullable: true
      required:
      - after
      - author
      - before
      - cause
      - counter
      - created_at
      - id
      - label
      - session
    SheetChangeList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/SheetChange'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Shelf:
      type: object
      properties:
        name:
          type: string
          description: In its commonest spelling.
        pages:
          type: integer
      required:
      - name
      - pages
    Shelves:
      type: object
      properties:
        categories:
          type: array
          items:
            $ref: '#/components/schemas/Shelf'
        tags:
          type: array
          items:
            $ref: '#/components/schemas/Shelf'
      required:
      - categories
      - tags
    ShowPage:
      type: object
      properties:
        to:
          type: string
          format: uuid
          nullable: true
          description: The one member who is shown it, or null for everyone.
          example: null
        open_page:
          type: boolean
          description: If they cannot read the page, open it to them.
      additionalProperties: false
    ShowPicture:
      type: object
      properties:
        to:
          type: string
          format: uuid
          nullable: true
          description: The one member who is shown it, or null for everyone.
          example: null
        caption:
          type: string
          maxLength: 200
      additionalProperties: false
    Showing:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        shown_by:
          type: string
          format: uuid
        to:
          type: string
          format: uuid
          nullable: true
          description: The one member who is shown it, or null for everyone.
        page:
          type: string
          format: uuid
          nullable: true
        title:
          type: string
          description: The page’s, or the picture’s caption.
        picture:
          allOf:
          - $ref: '#/components/schemas/Picture'
          nullable: true
          description: Of a page, its first.
        is_on_display:
          type: boolean
      required:
      - created_at
      - id
      - is_on_display
      - page
      - picture
      - shown_by
      - title
      - to
    ShowingEdit:
      type: object
      properties:
        is_on_display:
          type: boolean
      required:
      - is_on_display
      additionalProperties: false
    ShowingList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Showing'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ShowingLogEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        shown_by:
          type: string
          format: uuid
        to:
          type: string
          format: uuid
          nullable: true
          description: The one member who is shown it, or null for everyone.
        page:
          type: string
          format: uuid
          nullable: true
        title:
          type: string
          description: The page’s, or the picture’s caption.
        picture:
          allOf:
          - $ref: '#/components/schemas/Picture'
          nullable: true
          description: Of a page, its first.
        is_on_display:
          type: boolean
        kind:
          type: string
          description: '`showing`'
      required:
      - created_at
      - id
      - is_on_display
      - kind
      - page
      - picture
      - shown_by
      - title
      - to
    Side:
      type: object
      properties:
        name:
          type: string
        character:
          type: string
          format: uuid
          nullable: true
        player:
          type: string
          format: uuid
          nullable: true
        tested:
          type: string
        terms:
          type: array
          items:
            $ref: '#/components/schemas/Term'
        dice:
          type: array
          items:
            type: integer
          description: Empty when the side is hidden from you.
        thrown:
          type: array
          items:
            $ref: '#/components/schemas/ThrownDie'
          readOnly: true
          description: What became of each of `dice`, in the same order. In the d100
            system, its one number is two d10s.
        totals:
          type: array
          items:
            type: integer
          description: Empty unless there are several, as in `6x`.
        typed:
          type: boolean
          nullable: true
          description: Whether they are physical dice. Null when they are hidden.
        carried:
          type: boolean
          description: Whether they are those of an earlier roll that you see.
        luck:
          type: object
          additionalProperties:
            type: integer
          description: What was spent.
        working:
          type: string
          description: The sum on one line.
        total:
          type: integer
          description: In 2d10, and for free dice.
        target:
          type: integer
          description: In d100.
        hits:
          type: integer
          nullable: true
          description: In d100. Null in a test of pass or fail.
        numbers:
          type: object
          additionalProperties:
            type: integer
            nullable: true
          description: All that the rules worked out, by name, such as a rulebook’s
            `values`.
      required:
      - carried
      - character
      - dice
      - luck
      - name
      - numbers
      - player
      - terms
      - tested
      - thrown
      - totals
      - typed
      - working
    SideCorrection:
      type: object
      properties:
        traits:
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: integer
          description: 'What a character tests, by key or by name, such as `{"skill":
            "Climb"}`, and its own choices in a rulebook’s test. See `side_choices`
            in the campaign’s rules.'
        modifiers:
          type: array
          items:
            $ref: '#/components/schemas/Modifier'
          maxItems: 20
        dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice, such as `[34]` or `[3, 5]`, in the order that
            the rules throw them. A Fate die is -1, 0 or 1. Without them, the server
            draws.
          maxItems: 500
          example: null
        amount_dice:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1
          nullable: true
          description: Physical dice for the saved test’s amount. The server draws
            any that it lacks.
          maxItems: 500
          example: null
        character:
          type: string
          format: uuid
        name:
          type: string
          maxLength: 100
        without_terms:
          type: array
          items:
            type: string
            maxLength: 200
          description: Labels of the conditions, scene’s modifiers or help to take
            off (GM).
          maxItems: 70
      additionalProperties: false
    SpeakerMatch:
      type: object
      properties:
        name:
          type: string
          description: As the preview has it.
          maxLength: 100
        character:
          type: string
          format: uuid
          nullable: true
          example: null
        member:
          type: string
          format: uuid
          nullable: true
          example: null
      required:
      - name
      additionalProperties: false
    SpreadsheetCell:
      type: object
      properties:
        new:
          type: string
        old:
          type: string
          nullable: true
          description: What it replaces, if it differs.
      required:
      - new
      - old
    SpreadsheetChoice:
      type: object
      properties:
        row:
          type: integer
        choice:
          type: string
          description: '`add`, `skip`, or the id of what the row updates.'
      required:
      - choice
      - row
      additionalProperties: false
    SpreadsheetChoices:
      type: object
      properties:
        previewed:
          type: string
          description: From the preview.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/SpreadsheetChoice'
          description: A row that is left out here keeps the choice of the first preview.
          maxItems: 2000
        as_new:
          type: boolean
          default: false
          description: Add every row that is not skipped, even if its name is taken.
      required:
      - previewed
      additionalProperties: false
    SpreadsheetColumn:
      type: object
      properties:
        column:
          type: integer
          description: Its place in the file, from 0.
        title:
          type: string
        cells:
          type: array
          items:
            type: string
          description: The first few.
        can_be:
          type: array
          items:
            type: string
          description: For `add_as`.
      required:
      - can_be
      - cells
      - column
      - title
    SpreadsheetImport:
      type: object
      properties:
        previewed:
          type: string
          description: From the preview.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/SpreadsheetChoice'
          description: A row that is left out here keeps the choice of the first preview.
          maxItems: 2000
        as_new:
          type: boolean
          default: false
          description: Add every row that is not skipped, even if its name is taken.
        seen:
          type: string
          description: From the preview. If those values have changed since, the answer
            is a 409.
      required:
      - previewed
      - seen
      additionalProperties: false
    SpreadsheetImported:
      type: object
      properties:
        imported:
          type: integer
          description: How many rows were not skipped.
      required:
      - imported
    SpreadsheetOption:
      type: object
      properties:
        choice:
          type: string
          description: '`add`, `skip`, or the id of what the row updates.'
        label:
          type: string
      required:
      - choice
      - label
    SpreadsheetPreview:
      type: object
      properties:
        previewed:
          type: string
          description: The file’s cells, signed. Send it back as it is.
        seen:
          type: string
          description: Stands for the values that these rows may replace.
        headings:
          type: array
          items:
            type: string
          description: Besides the name.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/SpreadsheetRow'
        unknown_columns:
          type: array
          items:
            $ref: '#/components/schemas/SpreadsheetColumn'
          description: Those that a GM may add to the campaign. Otherwise they are
            left out.
        left_out:
          type: array
          items:
            type: string
          description: All else that is.
      required:
      - headings
      - left_out
      - previewed
      - rows
      - seen
      - unknown_columns
    SpreadsheetRow:
      type: object
      properties:
        row:
          type: integer
          description: Its number in the file.
        place:
          type: string
          description: '`Row 3`, or `Column C` if the headings run down.'
        name:
          $ref: '#/components/schemas/SpreadsheetCell'
        choice:
          type: string
          nullable: true
          description: '`add`, `skip`, or the id of what the row updates. Null if
            you must choose between namesakes.'
        options:
          type: array
          items:
            $ref: '#/components/schemas/SpreadsheetOption'
        remark:
          type: string
        cells:
          type: array
          items:
            $ref: '#/components/schemas/SpreadsheetCell'
          description: One for each heading, in the first 200 rows or fewer.
      required:
      - cells
      - choice
      - name
      - options
      - place
      - remark
      - row
    StashAdjustment:
      type: object
      properties:
        counter:
          type: string
          description: Its key.
          maxLength: 100
        amount:
          type: integer
          maximum: 999999999
          minimum: -999999999
        reason:
          type: string
          maxLength: 200
      required:
      - amount
      - counter
      additionalProperties: false
    StashChange:
      type: object
      properties:
        id:
          type: string
          format: uuid
        author:
          type: string
          format: uuid
        label:
          type: string
          maxLength: 200
        before:
          type: string
        after:
          type: string
        cause:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - after
      - author
      - before
      - cause
      - created_at
      - id
      - label
    StashChangeList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/StashChange'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    StashSum:
      type: object
      properties:
        counter:
          type: string
        name:
          type: string
        amount:
          type: integer
      required:
      - amount
      - counter
      - name
    StashSumList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/StashSum'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Statistics:
      type: object
      properties:
        tally:
          $ref: '#/components/schemas/Tally'
        distributions:
          type: array
          items:
            $ref: '#/components/schemas/Distribution'
          description: One for each set of outcomes that a test can end in.
        by_session:
          type: array
          items:
            $ref: '#/components/schemas/NamedTally'
        next_sessions_before:
          type: integer
          nullable: true
        by_character:
          type: array
          items:
            $ref: '#/components/schemas/NamedTally'
          description: Unless you chose one.
        by_skill:
          type: array
          items:
            $ref: '#/components/schemas/NamedTally'
          description: If you chose a character and no skill.
        opposing:
          allOf:
          - $ref: '#/components/schemas/Tally'
          description: 'With a character or a skill: the contests in which it was
            the second side.'
        rivalries:
          type: array
          items:
            $ref: '#/components/schemas/Rivalry'
        own:
          allOf:
          - $ref: '#/components/schemas/Figures'
          description: 'As on the Luck page: the character’s sides, or else the table’s,
            each from its own point of view. The figures outside it are of every acting
            side, NPCs included.'
      required:
      - by_character
      - by_session
      - by_skill
      - distributions
      - next_sessions_before
      - opposing
      - own
      - rivalries
      - tally
    TableDraft:
      type: object
      properties:
        text:
          type: string
          description: The lines as pasted. A row may hold dice, and `[[another table’s
            name or id]]`.
          maxLength: 200000
        name:
          type: string
          default: ''
          maxLength: 100
        die:
          type: string
          default: ''
        table:
          type: string
          format: uuid
          description: The one that it would replace.
      required:
      - text
      additionalProperties: false
    TableEdit:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        text:
          type: string
          description: The lines as pasted. A row may hold dice, and `[[another table’s
            name or id]]`.
          maxLength: 200000
        die:
          type: string
          description: Such as `2d6`. Blank follows the rows.
        shared:
          type: boolean
      additionalProperties: false
    TablePreview:
      type: object
      properties:
        die:
          type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/TableRow'
        remarks:
          type: array
          items:
            type: string
          description: On how it was read.
      required:
      - die
      - remarks
      - rows
    TableRoll:
      type: object
      properties:
        modifier:
          type: integer
          maximum: 200
          minimum: -200
          default: 0
        audience:
          allOf:
          - $ref: '#/components/schemas/Audience'
          default: everyone
      additionalProperties: false
    TableRow:
      type: object
      properties:
        low:
          type: integer
          nullable: true
          description: Null if open.
        high:
          type: integer
          nullable: true
          description: Null if open.
        text:
          type: string
      required:
      - high
      - low
      - text
    Tally:
      type: object
      properties:
        tests:
          type: integer
        successes:
          type: integer
          description: As the dice fell, before Luck and rulings.
        expected:
          type: number
          format: double
          description: The successes that the odds led one to expect.
        standard_deviation:
          type: number
          format: double
        fortune:
          type: string
          description: 'By successes. One of: too_few, unlucky, a_little_unlucky,
            as_expected, a_little_lucky, lucky.'
        rank:
          type: number
          format: double
          description: The chance of a worse outcome plus half its own, on average.
            0.5 is ordinary.
        rank_standard_deviation:
          type: number
          format: double
        luck:
          type: string
          description: By rank, with the same values as `fortune`.
        without_odds:
          type: integer
          description: Further tests, which count in none of these figures as they
            have no odds.
        put_off:
          type: integer
          description: Further tests, whose odds there was no time to work out. Ask
            again for more.
      required:
      - expected
      - fortune
      - luck
      - put_off
      - rank
      - rank_standard_deviation
      - standard_deviation
      - successes
      - tests
      - without_odds
    Task:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          type: string
          description: Such as `archive`, `vault` or `log`.
        title:
          type: string
        campaign:
          type: string
          format: uuid
          nullable: true
          description: The one that it works in.
        state:
          enum:
          - receiving
          - held
          - waiting
          - running
          - done
          - failed
          - cancelled
          type: string
          x-spec-enum-id: bba3b27fe9c4f9b3
          description: A `held` one waits for you to start it. It ends as `done`,
            `failed` or `cancelled`.
        percent:
          type: integer
          nullable: true
        ahead:
          type: integer
          readOnly: true
          description: How many tasks it waits behind.
        message:
          type: string
          description: What came of it, or why it failed.
        made:
          type: string
          format: uuid
          nullable: true
          description: 'Once it is done: the id of the campaign or log that it made.'
        url:
          type: string
          description: The path of its preview’s or result’s page, if any.
        created_at:
          type: string
          format: date-time
        ended_at:
          type: string
          format: date-time
          nullable: true
      required:
      - ahead
      - campaign
      - created_at
      - ended_at
      - id
      - kind
      - made
      - message
      - percent
      - state
      - title
      - url
    TaskList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Task'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    Term:
      type: object
      properties:
        label:
          type: string
        value:
          type: integer
        kind:
          type: string
          description: '`modifier`, `from-condition`, `from-scene`, `from-help`, `from-item`,
            or where on the sheet it comes from.'
      required:
      - kind
      - label
      - value
    Thread:
      type: object
      properties:
        id:
          type: string
          format: uuid
        roll:
          type: string
          format: uuid
        roll_title:
          type: string
        kind:
          type: string
          description: '`complication` or `benefit`.'
        text:
          type: string
        shared:
          type: boolean
          description: With those who see the roll’s outcome. Otherwise it is for
            GMs.
        since:
          type: string
          description: Empty, unless the roll is void or has another outcome.
        created_at:
          type: string
          format: date-time
        settled_at:
          type: string
          format: date-time
          nullable: true
      required:
      - created_at
      - id
      - kind
      - roll
      - roll_title
      - settled_at
      - shared
      - since
      - text
    ThreadEdit:
      type: object
      properties:
        text:
          type: string
          maxLength: 500
        shared:
          type: boolean
          description: With those who see the roll’s outcome. Otherwise it is for
            GMs.
        settled:
          type: boolean
          description: False reopens it.
      additionalProperties: false
    ThreadList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Thread'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    ThrownDie:
      type: object
      properties:
        die:
          type: string
          description: Such as `d6`, or `dF` for a Fate die.
        shows:
          type: string
          description: As on the card.
        marks:
          type: array
          items:
            type: string
          description: Any of `added` (by an explosion), `exploded`, `rerolled`, `dropped`,
            and where dice are counted `success` or `failure`.
        counts_as:
          type: integer
          nullable: true
          description: Null unless that differs from what it shows.
        place:
          type: string
          description: '`tens` or `units` in a d66, and otherwise empty.'
        label:
          type: string
          description: Of its part of the roll.
        repeat:
          type: integer
          description: Its total’s place in `totals`, from 0.
      required:
      - counts_as
      - die
      - label
      - marks
      - place
      - repeat
      - shows
    Token:
      type: object
      properties:
        name:
          type: string
        access:
          type: string
          readOnly: true
          description: '`read` or `write`.'
        campaign:
          type: string
          format: uuid
          nullable: true
          description: The one that it is limited to.
        account:
          type: string
          description: The name of whoever it acts for.
      required:
      - access
      - account
      - campaign
      - name
    ToldDie:
      type: object
      properties:
        sides:
          type: integer
          minimum: 0
          description: 0 if its faces are not 1 to some number, as on a Fate die.
        face:
          type: integer
        is_dropped:
          type: boolean
      required:
      - face
      - is_dropped
      - sides
    ToldRoll:
      type: object
      properties:
        label:
          type: string
          description: Its comment or its template’s name, if it had one.
        formula:
          type: string
          description: In that tool’s notation.
        total:
          type: number
          format: double
          nullable: true
          readOnly: true
          description: It may be a fraction, or missing.
        dice:
          type: array
          items:
            $ref: '#/components/schemas/ToldDie'
      required:
      - dice
      - formula
      - label
      - total
    TotalChance:
      type: object
      properties:
        total:
          type: integer
        probability:
          type: number
          format: double
        fraction:
          type: string
          description: 'The same, exactly: `1/6`.'
      required:
      - fraction
      - probability
      - total
    Trait:
      type: object
      properties:
        key:
          type: string
          description: It stays when the trait is renamed.
        kind:
          type: string
        name:
          type: string
        uses:
          type: array
          items:
            type: string
      required:
      - key
      - kind
      - name
      - uses
    TraitEdit:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        uses:
          type: array
          items:
            type: string
          description: The keys of the traits that it is usually rolled with.
      additionalProperties: false
    TraitKind:
      type: object
      properties:
        key:
          type: string
        label:
          type: string
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
          description: What a sheet keeps for such a trait.
        uses:
          type: array
          items:
            type: string
          description: The kinds that it is usually rolled with.
        for_players:
          type: boolean
        for_npcs:
          type: boolean
        editable:
          type: boolean
      required:
      - columns
      - editable
      - for_npcs
      - for_players
      - key
      - label
      - uses
    TraitList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Trait'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    TrueOrFalse:
      enum:
      - 'true'
      - 'false'
      type: string
      x-spec-enum-id: 431107fbb18f64db
    Turn:
      type: object
      properties:
        from:
          type: string
          format: uuid
          description: The entry that has the turn.
        round:
          type: integer
          description: If given, the turn must be this round’s.
      required:
      - from
      additionalProperties: false
    Undo:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          description: One from the roll’s `applied`.
      required:
      - number
      additionalProperties: false
    Unread:
      type: object
      properties:
        first:
          type: string
          format: uuid
          nullable: true
          description: The oldest entry by someone else that you have not read.
      required:
      - first
    ValueRange:
      type: object
      properties:
        lowest:
          type: integer
        highest:
          type: integer
      required:
      - highest
      - lowest
    VaultPreview:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Send it as `upload` to start the import.
        pages:
          type: integer
          description: How many are new.
        pictures:
          type: integer
        problem:
          type: string
          description: Why the import would fail, or nothing.
        remarks:
          type: array
          items:
            $ref: '#/components/schemas/VaultRemark'
      required:
      - id
      - pages
      - pictures
      - problem
      - remarks
    VaultRemark:
      type: object
      properties:
        code:
          type: string
          description: Such as `same`, `different` or `too_long`.
        message:
          type: string
        count:
          type: integer
        files:
          type: array
          items:
            type: string
          description: The first few.
      required:
      - code
      - count
      - files
      - message
    VaultStart:
      type: object
      properties:
        upload:
          type: string
          format: uuid
        copies:
          type: boolean
          default: false
          description: Bring in the notes whose titles are taken by other texts, too.
      required:
      - upload
      additionalProperties: false
    Verdict:
      type: object
      properties:
        title:
          type: string
        rule:
          $ref: '#/components/schemas/VerdictRule'
        decided_at:
          type: string
          format: date-time
        label:
          type: string
          description: The result in words.
        reason:
          type: string
          description: Such as `3 of 4 succeeded`.
        rolls:
          type: integer
          description: How many count. A voided one does not.
        successes:
          type: integer
        success:
          type: boolean
          nullable: true
          description: Null for a total of Hits.
        outcome:
          type: string
          nullable: true
          description: That of the best or worst roll.
        hits:
          type: integer
          nullable: true
          description: Their total.
      required:
      - decided_at
      - hits
      - label
      - outcome
      - reason
      - rolls
      - rule
      - success
      - successes
      - title
    VerdictLogEntry:
      type: object
      properties:
        title:
          type: string
        rule:
          $ref: '#/components/schemas/VerdictRule'
        decided_at:
          type: string
          format: date-time
        label:
          type: string
          description: The result in words.
        reason:
          type: string
          description: Such as `3 of 4 succeeded`.
        rolls:
          type: integer
          description: How many count. A voided one does not.
        successes:
          type: integer
        success:
          type: boolean
          nullable: true
          description: Null for a total of Hits.
        outcome:
          type: string
          nullable: true
          description: That of the best or worst roll.
        hits:
          type: integer
          nullable: true
          description: Their total.
        kind:
          type: string
          description: '`verdict`'
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - decided_at
      - hits
      - id
      - kind
      - label
      - outcome
      - reason
      - rolls
      - rule
      - success
      - successes
      - title
    VerdictRule:
      enum:
      - half
      - best
      - worst
      - hits
      type: string
      x-spec-enum-id: 159a7df9081942d4
    Version:
      enum:
      - players
      type: string
      x-spec-enum-id: fa6c851924e87a47
    Webhook:
      type: object
      properties:
        posts_rolls:
          type: boolean
        posts_requests:
          type: boolean
        posts_reminders:
          type: boolean
        posts_story:
          type: boolean
        status:
          type: string
          readOnly: true
          description: '`connected`; `testing`, while a test message is on its way;
            `failing`; `gone`, once Discord has deleted the webhook; or `off`, if
            the host has turned posting off.'
        problem:
          type: string
          description: What last went wrong, in words, or empty.
        posted_at:
          type: string
          format: date-time
          nullable: true
          description: When the last post arrived.
        wait_until:
          type: string
          format: date-time
          nullable: true
          description: Nothing is tried before then.
        site_url:
          type: string
          readOnly: true
          description: Where the links in posts lead.
      required:
      - posted_at
      - posts_reminders
      - posts_requests
      - posts_rolls
      - posts_story
      - problem
      - site_url
      - status
      - wait_until
    WebhookEdit:
      type: object
      properties:
        posts_rolls:
          type: boolean
        posts_requests:
          type: boolean
          description: Requests that wait for a player.
        posts_reminders:
          type: boolean
          description: A reminder the day before a session.
        posts_story:
          type: boolean
          description: What people write in the log, except whispers.
      additionalProperties: false
    WholeClock:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        size:
          type: integer
          description: Its segments, or its goal in Hits.
        filled:
          type: integer
        shape:
          enum:
          - ring
          - bar
          type: string
          x-spec-enum-id: 94dd0ad05009e1f2
        fills_with:
          enum:
          - success
          - trouble
          type: string
          x-spec-enum-id: b2404902c1a1b23c
        secret:
          type: boolean
        put_away:
          type: boolean
        feeding:
          allOf:
          - $ref: '#/components/schemas/ClockFeeding'
          nullable: true
          readOnly: true
          description: Null unless you are a GM.
      required:
      - feeding
      - filled
      - fills_with
      - id
      - name
      - put_away
      - secret
      - shape
      - size
    WholeClockList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/WholeClock'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    WholeImportedLog:
      type: object
      properties:
        id:
          type: string
          format: uuid
        tool:
          type: string
          description: '`Roll20` or `Foundry VTT`.'
        imported_by:
          type: string
          description: The GM’s name.
        created_at:
          type: string
          format: date-time
          description: When it was imported.
        messages:
          type: integer
          description: Every figure counts only what you may read.
        rolls:
          type: integer
        first_at:
          type: string
          format: date-time
          nullable: true
        last_at:
          type: string
          format: date-time
          nullable: true
        for_gms:
          allOf:
          - $ref: '#/components/schemas/ImportedLogForGms'
          nullable: true
        first_post:
          type: string
          format: uuid
          nullable: true
        sessions:
          type: array
          items:
            type: string
            format: uuid
          description: Those that it made.
        speakers:
          type: array
          items:
            $ref: '#/components/schemas/ImportedSpeaker'
        dice:
          type: array
          items:
            $ref: '#/components/schemas/DieStatistics'
          description: Everyone’s together.
      required:
      - created_at
      - dice
      - first_at
      - first_post
      - for_gms
      - id
      - imported_by
      - last_at
      - messages
      - rolls
      - sessions
      - speakers
      - tool
    Working:
      type: object
      properties:
        name:
          type: string
        working:
          type: string
      required:
      - name
      - working
  securitySchemes:
    tokenAuth:
      type: apiKey
      in: header
      name: Authorization
      description: Send `Token rb_…`. On the reference page, paste the token with
        or without that word.
