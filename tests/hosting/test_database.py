from django.db import connection


def test_the_tests_run_on_their_own_postgresql(db, postgres):
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('data_directory'), upper('é')")
        assert cursor.fetchone() == (str(postgres.cluster), "É")
